//! The equities on all the flops: the textures at the left, and the flops of one at the right.
//!
//! A board of exact cards does not narrow the list, so dealing a flop from it leaves it as it is.
//!
//! Read `list` first.

mod list;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use rustc_hash::FxHashMap;

use crate::cards::read_cards;
use crate::error::{Error, Result};
use crate::questions::flops::FlopFigures;
use crate::questions::graph::check_marks;
use crate::report::margin;
use crate::request::{Command, Findings, Flops, Request, RequestOption};
use crate::text::counted;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, FieldLayout, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::motion::{Motion, last_index, step_within};
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{GAP, side_by_side};
use crate::tui::widgets::tile::equity_legend;
use list::{FlopList, FlopListRow, FlopOrder, ListStyle};

const ABOUT: &str = "Each player's equity on every flop, or on those of a pattern such as K or K72. \
    At the right are the flops of the texture at the left; those that differ only by suits share a \
    row. Flop filters are read on each flop. Share is the part of the range in the chosen classes, \
    and a column such as 33%+ the part with that much equity.";

const OPEN: Shortcut = Shortcut::new("flops", &["A"], "View: equity on all the flops, by texture");

const DEAL: Shortcut = Shortcut::new(
    "flops-deal",
    &["Space"],
    "Flops: deal the flop at the cursor, or go to a texture's flops",
)
.hinted("deal");

const SORT: Shortcut = Shortcut::new(
    "flops-sort",
    &["L"],
    "Flops: sort by best, worst, share or cards",
)
.hinted("sort");

const CHOOSE_CLASSES: Shortcut = Shortcut::new(
    "flops-classes",
    &["#"],
    "Flops: choose classes, to see their share of the range",
)
.hinted("classes");

const CHOOSE_THRESHOLD: Shortcut = Shortcut::new(
    "flops-threshold",
    &["%"],
    "Flops: choose an equity, to see the share of the range that has it",
)
.hinted("threshold");

/// In percentage points, for a typical flop.
const PRECISION: f64 = 1.0;

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    opened_by: Some(OPEN),
    shortcuts: &[DEAL, SORT, CHOOSE_CLASSES, CHOOSE_THRESHOLD],
    own_precision: Some(PRECISION),
    ..ViewInfo::new("Flops", ABOUT, Command::Flops, FieldLayout::EQUITIES)
};

const ALL_FLOPS: &str = "all flops";
const TEXTURE_WIDTH: u16 = "no straight possible".len() as u16;
const FLOP_WIDTH: u16 = "Flop  ".len() as u16;

#[derive(Default)]
pub struct FlopsView {
    order: FlopOrder,
    /// The texture at the cursor, which stays there as the order changes. `None` is all the flops.
    texture: Option<String>,
    /// The cursor's row among the flops, while it is in that list.
    flop_row: Option<usize>,
    /// The field that the latest prompt was for.
    asked: Option<Entry>,
}

/// Both lists, in their order.
struct Lists<'a> {
    flops: &'a Flops,
    seat: usize,
    textures: Vec<FlopListRow<'a>>,
    texture_row: usize,
    /// The flops of that texture.
    of_texture: Vec<FlopListRow<'a>>,
}

impl View for FlopsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings).with_precision(PRECISION);
        let mut request = context.equity_request(INFO.command, sampling)?;
        request.player = (!request.at.is_empty()).then(|| context.seat() + 1);
        if context.spot.board_so_far().is_some() {
            request.board.clear();
        }
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        match input {
            ViewInput::Move(motion) => return Ok(self.move_cursor(motion, context)),
            ViewInput::Shortcut(DEAL) if self.flop_row.is_none() => self.flop_row = Some(0),
            ViewInput::Shortcut(DEAL) => return Ok(vec![self.deal(context)?]),
            ViewInput::Shortcut(SORT) => {
                self.order = self.order.next(
                    [Entry::CLASSES, Entry::THRESHOLDS]
                        .iter()
                        .any(|&entry| context.spot.is_set(entry)),
                );
                self.flop_row = self.flop_row.and(Some(0));
            }
            ViewInput::Shortcut(choice @ (CHOOSE_CLASSES | CHOOSE_THRESHOLD)) => {
                let entry = if choice == CHOOSE_CLASSES {
                    Entry::CLASSES
                } else {
                    Entry::THRESHOLDS
                };
                self.asked = Some(entry);
                let prompt = Prompt::new(
                    PromptPurpose::View,
                    entry.label(),
                    entry.help(context.spot.game()),
                );
                return Ok(vec![AppAction::Ask(
                    prompt.suggesting(context.spot.text(entry)),
                )]);
            }
            ViewInput::Answer(prompt) => {
                return Ok(vec![choose(
                    self.asked.unwrap_or(Entry::CLASSES),
                    prompt.answer(),
                    context,
                )?]);
            }
            ViewInput::Shortcut(_) | ViewInput::Turn(..) => {}
        }
        Ok(Vec::new())
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(lists) = self.lists(context) else {
            return;
        };
        let style = lists.style(context);
        let room_for_figures = area.width.saturating_sub(TEXTURE_WIDTH + FLOP_WIDTH + GAP) / 2;
        let [textures, flops] =
            side_by_side(area, TEXTURE_WIDTH + style.width_in(room_for_figures));

        let (texture_pointer, flop_pointer) = match self.flop_row {
            None => (context.pointer, Pointer::Hidden),
            Some(_) => (Pointer::Idle, context.pointer),
        };
        let texture_list = FlopList {
            title: "Texture".to_owned(),
            name_width: TEXTURE_WIDTH,
            rows: &lists.textures,
            cursor: lists.texture_row,
            pointer: texture_pointer,
        };
        texture_list.draw(painter, textures, &style);
        let flop_list = FlopList {
            title: "Flop".to_owned(),
            name_width: FLOP_WIDTH,
            rows: &lists.of_texture,
            cursor: self.row_among(&lists.of_texture),
            pointer: flop_pointer,
        };
        let width = FLOP_WIDTH + style.width_in(room_for_figures);
        flop_list.draw_wrapped(painter, flops, width, &style);
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(lists) = self.lists(context) else {
            return Line::default();
        };
        let scale = lists.style(context).scale;
        let in_percent = |equity: &f64| format!("{:.0}%", 100.0 * equity);
        let mut line = equity_legend(look, &in_percent(scale.start()), &in_percent(scale.end()));

        let at_cursor = match self.flop_row {
            Some(_) => lists.of_texture.get(self.row_among(&lists.of_texture)),
            None => lists.textures.get(lists.texture_row),
        };
        let mut words = format!("  {}", self.order.in_words(lists.seat));
        if let Some(FlopListRow { name, figures, .. }) = at_cursor {
            words += &format!("; {name}: {}", counted(figures.count, "flop"));
            if figures.std_errors[lists.seat] > 0.0 {
                words += &format!(", {}", margin(figures.std_errors[lists.seat]));
            }
        }
        if !lists.flops.classes.is_empty() {
            words += &format!("; Share: {}", lists.flops.classes.join(", "));
        }
        line.push_span(words.dim());
        line
    }
}

impl FlopsView {
    fn row_among(&self, flops: &[FlopListRow]) -> usize {
        self.flop_row.unwrap_or(0).min(last_index(flops.len()))
    }

    fn lists<'a>(&self, context: &ViewContext<'a>) -> Option<Lists<'a>> {
        let flops = flops(context.findings())?;
        let seat = context.seat().min(last_index(flops.players.len()));
        let pinned = self::flops(context.pinned)
            .map(figures_by_name)
            .unwrap_or_default();
        let row = |name: &'a str, figures| FlopListRow {
            name,
            figures,
            pinned: pinned.get(name).copied(),
        };

        let textures = flops.textures.iter();
        let mut textures: Vec<_> = textures
            .map(|texture| row(&texture.name, &texture.figures))
            .collect();
        self.order.sort(&mut textures, seat);
        textures.insert(0, row(ALL_FLOPS, &flops.all));

        let is_at_cursor = |row: &FlopListRow| Some(row.name) == self.texture.as_deref();
        let texture_row = textures.iter().position(is_at_cursor).unwrap_or(0);
        let texture = textures[texture_row].name;
        let mut of_texture = Vec::new();
        for flop in &flops.flops {
            if texture == ALL_FLOPS || flop.textures.iter().any(|own| own == texture) {
                of_texture.push(row(&flop.flop, &flop.figures));
            }
        }
        self.order.sort(&mut of_texture, seat);

        Some(Lists {
            flops,
            seat,
            textures,
            texture_row,
            of_texture,
        })
    }

    fn move_cursor(&mut self, motion: Motion, context: &ViewContext) -> Vec<AppAction> {
        let lists = self.lists(context);
        let row = match (&lists, self.flop_row) {
            (Some(lists), Some(_)) => self.row_among(&lists.of_texture),
            (Some(lists), None) => lists.texture_row,
            (None, _) => 0,
        };
        if motion == Motion::UP && row == 0 {
            return vec![AppAction::FocusFields];
        }

        if motion.right != 0 {
            self.flop_row = (motion.right > 0).then(|| self.flop_row.unwrap_or(0));
        } else if let Some(lists) = lists {
            if self.flop_row.is_some() {
                self.flop_row = Some(step_within(row, motion.down, lists.of_texture.len()));
            } else {
                let row = step_within(row, motion.down, lists.textures.len());
                self.texture = Some(lists.textures[row].name.to_owned());
            }
        }
        Vec::new()
    }

    fn deal(&self, context: &ViewContext) -> Result<AppAction> {
        let flops = self
            .lists(context)
            .map(|lists| lists.of_texture)
            .unwrap_or_default();
        let flop = flops.get(self.row_among(&flops));
        let flop = flop.ok_or_else(|| Error::input("There is no flop to deal yet"))?;
        let cards = Entry::BOARD.text_of_cards(&read_cards(flop.name)?);
        Ok(AppAction::Rewrite(Entry::BOARD, cards))
    }
}

impl Lists<'_> {
    fn style(&self, context: &ViewContext) -> ListStyle {
        // A few extreme flops would otherwise leave all the textures one colour.
        const SHARE_LEFT_OUT_AT_EACH_END: f64 = 0.02;

        let flops = self.flops.flops.iter();
        let mut equities: Vec<f64> = flops.map(|flop| flop.figures.equities[self.seat]).collect();
        equities.sort_by(f64::total_cmp);
        let left_out = (equities.len() as f64 * SHARE_LEFT_OUT_AT_EACH_END) as usize;
        let lowest = equities.get(left_out).copied().unwrap_or(0.0);
        let highest = equities.iter().nth_back(left_out).copied().unwrap_or(1.0);

        ListStyle {
            seat: self.seat,
            seats: self.flops.players.len(),
            has_shares: !self.flops.classes.is_empty(),
            thresholds: if self.flops.player == self.seat + 1 {
                self.flops.at.clone()
            } else {
                Vec::new()
            },
            has_pin: context.pinned.is_some(),
            scale: lowest..=highest,
        }
    }
}

fn flops(findings: Option<&Findings>) -> Option<&Flops> {
    match findings? {
        Findings::Flops(flops) => Some(flops),
        _ => None,
    }
}

fn figures_by_name(flops: &Flops) -> FxHashMap<&str, &FlopFigures> {
    let textures = flops.textures.iter().map(|row| (&*row.name, &row.figures));
    let rows = flops.flops.iter().map(|row| (&*row.flop, &row.figures));
    textures
        .chain(rows)
        .chain([(ALL_FLOPS, &flops.all)])
        .collect()
}

/// A name that is no class, or a number that is no percent, keeps the prompt open.
fn choose(entry: Entry, answer: &str, context: &ViewContext) -> Result<AppAction> {
    let spot = context.spot.with(entry, answer);
    let request = spot.request_from(Command::Flops, &[entry])?;
    check_marks(&Vec::from_iter(
        request.at.iter().map(|percent| percent / 100.0),
    ))?;
    RequestOption::Classes.class_words(&request.classes, spot.game())?;
    Ok(AppAction::SetSpot(spot))
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    fn kings_against_aces(board: &str) -> Rig {
        let mut rig = Rig::with(&["KK", "AA"], &[(Entry::BOARD, board)]);
        rig.press("Esc A");
        rig
    }

    #[test]
    fn a_key_deals_the_flop_at_the_cursor() {
        // Of these flops the kings do best with a set, and worst against one.
        let mut rig = kings_against_aces("Kx7y2z,Ax7y2z,8x7y2z");
        rig.shows(" 100%   ")
            .shows("all flops: 72 flops")
            .press("L Right Space");
        assert!(rig.forms().text(Entry::BOARD).starts_with('A'));

        let mut rig = kings_against_aces("Kx7y2z,Ax7y2z,8x7y2z");
        rig.press("Space Space");
        assert!(rig.forms().text(Entry::BOARD).starts_with('K'));
    }

    #[test]
    fn a_texture_lists_only_its_own_flops() {
        let mut rig = kings_against_aces("Kx7y2z,Ax7y2z");
        rig.press("Down").shows("king-high: 24 flops").shows("Ks7");
        rig.lacks("As7");
    }

    #[test]
    fn a_threshold_gets_a_column() {
        // Kings have the equity where they flop a set, which is with three combos in place of six.
        let mut rig = kings_against_aces("Kx7y2z,8x7y2z");
        rig.press("% 400 Enter").shows("percent from 0 to 100");
        rig.press("Ctrl-U 40 Enter").shows("40%+").shows("33.3%");
    }

    #[test]
    fn chosen_classes_get_a_column() {
        let mut rig = kings_against_aces("K72r");
        rig.press("# sett Enter").shows("#sett is not a class");
        rig.press("Ctrl-U set Enter").shows("Share").shows("100%");
    }
}
