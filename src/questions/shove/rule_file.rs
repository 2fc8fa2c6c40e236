//! A solved table as an OpenPPL file, which `match` can play.

use std::fmt::Write;

use super::findings::Shove;

const HANDS_PER_LINE: usize = 20;

impl Shove {
    /// The text of an OpenPPL file that plays these ranges at a full table of as many seats.
    pub fn to_openppl(&self) -> String {
        let mut text = String::new();
        self.write_openppl(&mut text)
            .expect("a string takes any text");
        text
    }

    fn write_openppl(&self, out: &mut String) -> std::fmt::Result {
        let seats = self.seats.len();
        let stacks: Vec<String> = self
            .seats
            .iter()
            .map(|seat| format!("{} {}", seat.seat, seat.stack / self.blinds[1]))
            .collect();
        writeln!(
            out,
            "##notes##\nAll in or fold, as flopwise solved it for these stacks in big blinds: {}.",
            stacks.join(", ")
        )?;

        writeln!(
            out,
            "\n##f$Seat##\n// 0 is the first to act, and {} the big blind.",
            seats - 1
        )?;
        writeln!(
            out,
            "(userchair - bigblindchair + {}) Mod {seats}",
            2 * seats - 1
        )?;
        writeln!(
            out,
            "\n##f$StillIn##\n// A bit for each seat that has not folded, from the first to act up."
        )?;
        writeln!(
            out,
            "((playersplayingbits + (playersplayingbits << {seats})) >> (bigblindchair + 1)) Mod {}",
            1 << seats
        )?;

        let list_name = |name: &str| format!("list{}", name.replace([' ', ','], "_"));
        for decision in &self.decisions {
            let always = decision.hands.iter().filter(|hand| hand.play == 1.0);
            let hands: Vec<&str> = always.map(|hand| hand.hand.as_str()).collect();
            writeln!(out, "\n##{}##", list_name(&decision.name))?;
            hands
                .chunks(HANDS_PER_LINE)
                .try_for_each(|line| writeln!(out, "{}", line.join(" ")))?;
        }

        writeln!(out, "\n##f$preflop##")?;
        for decision in &self.decisions {
            let seat = decision.player - 1;
            let after: usize = decision.after.iter().map(|player| 1 << (player - 1)).sum();
            writeln!(
                out,
                "WHEN f$Seat = {seat} AND f$StillIn Mod {} = {after}",
                1 << seat
            )?;
            writeln!(out, "  WHEN {} Allin FORCE", list_name(&decision.name))?;
            for hand in decision
                .hands
                .iter()
                .filter(|hand| hand.play > 0.0 && hand.play < 1.0)
            {
                writeln!(
                    out,
                    "  WHEN ${} AND Random < {:.2} Allin FORCE",
                    hand.hand,
                    100.0 * hand.play
                )?;
            }
            writeln!(out, "  WHEN Others Fold FORCE")?;
        }
        writeln!(
            out,
            "WHEN Others\n  WHEN hand$AA Allin FORCE\n  WHEN Others Fold FORCE"
        )
    }
}
