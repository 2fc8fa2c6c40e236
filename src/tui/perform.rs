//! What each command does.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::app::{App, Chore, Done, Effect, Focus};
use super::commands::{Action, Scope};
use super::entry::Entry;
use super::overlay::{Choice, Item, Overlay, Question};
use super::view::{Tab, View};
use crate::analysis::{Findings, NamedRange, Report, narrowed_to_classes};
use crate::cards::{Card, CardSet, read_cards};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::input;
use crate::range::{GridCell, short_text};
use crate::report::{self, Format};
use crate::{limits, text};

fn step<T: Copy + PartialEq>(all: &[T], now: T, by: isize) -> T {
    let index = all.iter().position(|&item| item == now).unwrap_or(0);
    all[(index as isize + by).rem_euclid(all.len() as isize) as usize]
}

impl App {
    pub fn perform(&mut self, action: Action) {
        if let Err(error) = self.attempt(action) {
            self.warn(error.message());
        }
    }

    fn attempt(&mut self, action: Action) -> Result<()> {
        let range = Entry::Range(self.selected);
        match action {
            Action::NextField => self.step_focus(1),
            Action::PreviousField => self.step_focus(-1),
            Action::Move(down, right) => self.move_cursor(down, right),
            Action::Jump(by) if self.view() == View::Graph => self.move_cursor(0, by),
            Action::Jump(by) => self.move_cursor(by, 0),
            Action::Back => self.go_back(),
            Action::Run => self.run_or_choose(),
            Action::Stop if self.is_running() => self.effects.extend(self.runs.keys().copied().map(Effect::Cancel)),
            Action::Stop | Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Redraw => self.effects.push(Effect::Redraw),
            Action::Palette => self.open_palette(),
            Action::Help => self.overlay = Some(Overlay::page("Keys", self.help_lines())),
            Action::SyntaxCard => {
                self.overlay =
                    Some(Overlay::page("Range syntax", include_str!("syntax.txt").lines().map(str::to_owned).collect()))
            }
            Action::Notices => self.open_notices(),
            Action::StepTab(by) => self.show(self.last_views[step(&Tab::ALL, self.tab(), by) as usize]),
            Action::Tab(tab) if tab == self.tab() => {}
            Action::Tab(tab) => self.show(self.last_views[tab as usize]),
            Action::StepView(by) => self.show(step(&self.tab().views(), self.view(), by)),
            Action::View(view) => self.show(view),
            Action::Undo | Action::Redo => self.time_travel(action == Action::Undo),
            Action::Recall | Action::Complete => self.offer_texts(action == Action::Recall)?,
            Action::Grid => self.open_editor(),
            Action::StepPlayer(by) => self.select_next(by),
            Action::RandomFlop | Action::RandomCard => self.deal(action == Action::RandomFlop)?,
            Action::RandomOpponent if self.form().ranges.len() >= limits::PLAYERS => {
                return Err(Error::input("The table is full"));
            }
            Action::RandomOpponent => self.rewrite(Entry::Range(self.form().ranges.len()), "random"),
            Action::Swap => self.swap(),
            Action::Remove => {
                let row = self.selected;
                self.change(|form| {
                    drop(form.ranges.drain(row.min(form.ranges.len())..(row + 1).min(form.ranges.len())))
                });
            }
            Action::DealChosen => self.deal_chosen()?,
            Action::Clear => {
                self.change(|form| {
                    form.ranges.clear();
                    [Entry::Board, Entry::Dead, Entry::Pot, Entry::Call]
                        .into_iter()
                        .for_each(|entry| form.set(entry, ""));
                });
                self.focus_on(Focus::Field(Entry::Range(0)));
                self.say("Cleared, so type the first range; Esc and then u undoes it");
            }
            Action::Focus(entry) => {
                self.show(if self.tab() == Tab::Simulate { self.view() } else { View::Convergence });
                self.focus_on(Focus::Field(entry));
            }
            Action::Ask(entry) => self.ask(entry),
            Action::Cycle(entry) => self.cycle(entry, 1),
            Action::NameRange => self.selected_hands().map(|_| {
                self.prompt("Name the range", Question::RangeName, "Any range can then use it as $name", "")
            })?,
            Action::SaveSpot => self.prompt("Save the spot", Question::SpotName, "A name to open it by", ""),
            Action::OpenSpot | Action::DeleteSpot => {
                self.chore(Chore::ListSpots { to_delete: action == Action::DeleteSpot })
            }
            Action::CopyResult => self
                .result()
                .map(|result| self.work(move || Ok(Done::Copied(report::to_string(&result, Format::Table)))))?,
            Action::CopyRange => {
                self.selected_hands().map(|hands| self.work(move || short_text(&hands).map(Done::Copied)))?
            }
            Action::Export(format) => {
                let name = format!("{}.{}", self.view().command().name(), ["txt", "json", "csv"][format as usize]);
                self.result().map(|_| {
                    self.prompt(
                        "Export the result",
                        Question::ResultFile(format),
                        "A file ending in .txt, .json or .csv",
                        &name,
                    )
                })?;
            }
            Action::ExportRange => self.selected_hands().map(|_| {
                self.prompt("Export the range", Question::RangeFile, "A file, which @FILE reads back", "range.txt")
            })?,
            Action::KeepAbove => {
                let suggestion = format!("{}", (100.0 * self.equity_at_cursor().unwrap_or(0.5)).floor());
                self.result().map(|_| {
                    self.prompt(
                        "Keep hands",
                        Question::LeastEquity,
                        "With at least this percent of equity",
                        &suggestion,
                    )
                })?;
            }
            Action::Tick => self.tick(),
            Action::KeepTicked => self.keep_ticked(range)?,
            Action::Tens => (self.in_tens, self.cursor.0) = (!self.in_tens, 0),
            Action::SendHands => self.send_action()?,
            Action::Toggle | Action::AndBetter | Action::Resize(_) | Action::Weigh | Action::Suits | Action::Empty => {
                self.edit_grid(action)
            }
        }
        Ok(())
    }

    fn prompt(&mut self, title: &str, question: Question, help: &str, suggestion: &str) {
        self.overlay = Some(Overlay::prompt(title, question, help, suggestion));
    }

    fn work(&mut self, work: impl Fn() -> Result<Done> + Send + Sync + 'static) {
        self.chore(Chore::Work(Arc::new(work)));
    }

    fn result(&self) -> Result<Arc<Report>> {
        let run = self.runs.get(&self.view().source()).filter(|run| run.fresh);
        run.and_then(|run| run.report.clone()).ok_or_else(|| Error::input("There is no result yet"))
    }

    fn selected_hands(&self) -> Result<HandSet> {
        let reading = self.reading(self.selected).filter(|_| self.readings.as_ref().is_some_and(|readings| readings.2));
        reading
            .and_then(|reading| Some(reading.as_ref().ok()?.hands.clone()))
            .ok_or_else(|| Error::input("The selected row holds no valid range"))
    }

    fn step_focus(&mut self, by: isize) {
        let stops: Vec<Focus> = self.entries().into_iter().map(Focus::Field).chain([Focus::Results]).collect();
        // From the results, the field that is most likely wanted comes first.
        let next = if self.focus == Focus::Results && by > 0 {
            Focus::Field(self.home_entry())
        } else {
            step(&stops, self.focus, by)
        };
        self.focus_on(next);
    }

    fn move_cursor(&mut self, down: isize, right: isize) {
        let ((rows, columns), first, has_spot) = (self.extent(), self.entries()[0], self.tab().has_spot());
        match (self.focus, &mut self.editor) {
            (Focus::Field(entry), _) if down < 0 && entry == first => {}
            (Focus::Field(_), _) => self.step_focus(down.signum()),
            (Focus::Results, Some(editor)) => editor.move_by(down, right),
            (Focus::Results, None) if down == -1 && self.cursor.0 == 0 => {
                self.focus_on(Focus::Field(self.home_entry()))
            }
            (Focus::Results, None) if right != 0 && columns <= 1 && has_spot => self.select_next(right),
            (Focus::Results, None) => {
                let within = |at: usize, by: isize, size: usize| at.saturating_add_signed(by).min(size.max(1) - 1);
                self.cursor = (within(self.cursor.0, down, rows), within(self.cursor.1, right, columns));
            }
        }
    }

    fn go_back(&mut self) {
        match (self.focus, &mut self.editor) {
            (Focus::Results, Some(editor)) if editor.combo.is_some() => editor.combo = None,
            (Focus::Results, Some(_)) => {
                self.editor = None;
                self.focus_on(Focus::Results);
            }
            _ => self.focus_on(Focus::Results),
        }
    }

    fn run_or_choose(&mut self) {
        match self.focus {
            Focus::Field(entry) if entry.choices().is_some() => self.ask(entry),
            Focus::Results if self.editor.is_some() => self.go_back(),
            focus => {
                if let Focus::Field(entry) = focus {
                    self.remember(entry);
                }
                self.run_again();
            }
        }
    }

    fn select_next(&mut self, by: isize) {
        self.selected = (self.selected as isize + by).rem_euclid(self.form().ranges.len().max(1) as isize) as usize;
        self.ticked.clear();
        self.focus_on(if matches!(self.focus, Focus::Field(Entry::Range(_))) {
            Focus::Field(Entry::Range(self.selected))
        } else {
            self.focus
        });
    }

    fn swap(&mut self) {
        let (row, rows) = (self.selected, self.form().ranges.len());
        if row < rows {
            self.change(|form| form.ranges.swap(row, (row + 1) % rows));
        }
    }

    /// Where the next card goes: on the board, or in stud games to the selected player. With the cards that are there.
    fn dealt_so_far(&self) -> (Entry, Result<Vec<Card>>) {
        let entry = if self.form().game().is_stud() { Entry::Range(self.selected) } else { Entry::Board };
        (
            entry,
            read_cards(self.form().text(entry)).map_err(|_| Error::input("The next card can follow only exact cards")),
        )
    }

    fn lay_out(&mut self, entry: Entry, cards: &[Card]) {
        self.rewrite(
            entry,
            &cards.iter().map(Card::to_string).collect::<Vec<_>>().join(if entry == Entry::Board { " " } else { "" }),
        );
    }

    fn deal_chosen(&mut self) -> Result<()> {
        let (card, (entry, cards)) = (super::draw::card_at(self.cursor), self.dealt_so_far());
        if !matches!(&self.result()?.findings, Findings::Next(next) if next.cards.iter().any(|next| next.card == card.to_string()))
        {
            return Err(Error::input(format!("{card} cannot come next")));
        }
        self.lay_out(entry, &[cards?, vec![card]].concat());
        Ok(())
    }

    /// A new flop, or one more card, at random.
    fn deal(&mut self, flop: bool) -> Result<()> {
        let (stud, (entry, cards)) = (self.form().game().is_stud(), self.dealt_so_far());
        let exact = |entry: Entry| read_cards(self.form().text(entry)).ok();
        let mut cards = if flop { Vec::new() } else { cards? };
        let wanted = (cards.len() + 1).max(3);
        let holders =
            (0..self.form().ranges.len()).map(Entry::Range).chain([Entry::Dead]).filter(|&holder| holder != entry);
        let used: CardSet = holders.filter_map(exact).flatten().chain(cards.iter().copied()).collect();
        let mut deck: Vec<Card> = (!used).descending();
        if wanted > if stud { 7 } else { 5 } || deck.len() < wanted {
            return Err(Error::input("All the cards are out; f deals afresh"));
        }
        self.random.pick(&mut deck, wanted);
        cards.extend(&deck[..wanted - cards.len()]);
        self.lay_out(entry, &cards);
        Ok(())
    }

    /// Offers an entry's choices, or asks for its text.
    pub fn ask(&mut self, entry: Entry) {
        let (spec, now) = (entry.spec(), self.form().text(entry).to_owned());
        let Some(choices) = entry.choices() else {
            return self.prompt(spec.label, Question::Entry(entry), spec.help, &now);
        };
        let item =
            |&choice: &&str| Item::new(self.choice_name(entry, choice), choice, Choice::Set(entry, choice.to_owned()));
        let position = choices.iter().position(|choice| *choice == now).unwrap_or(0);
        self.overlay = Some(Overlay { position, ..Overlay::picker(spec.label, choices.iter().map(item).collect()) });
    }

    /// A choice as the screen names it.
    pub fn choice_name(&self, entry: Entry, choice: &str) -> String {
        let own = |entry| Some(self.form().text(entry)).filter(|text| !text.is_empty());
        let precision = if self.tab() == Tab::Graph { 0.5 } else { self.settings.precision };
        match (entry, choice, choice.parse::<crate::Game>()) {
            (Entry::Method, "trials", _) => format!(
                "{} trials",
                text::grouped(
                    own(Entry::Trials).and_then(|text| input::read_whole(text).ok()).unwrap_or(self.settings.trials)
                )
            ),
            (Entry::Method, "precision", _) => {
                format!("to +/-{}", own(Entry::Precision).map_or(precision.to_string(), str::to_owned))
            }
            (Entry::Game | Entry::RulesGame, _, Ok(game)) => game.title().to_owned(),
            _ => choice.to_owned(),
        }
    }

    fn open_palette(&mut self) {
        let moves = |action: Action| {
            matches!(
                action,
                Action::Move(..)
                    | Action::Jump(_)
                    | Action::Palette
                    | Action::Back
                    | Action::NextField
                    | Action::PreviousField
            )
        };
        let mut offered: Vec<_> =
            self.bindings.iter().filter(|binding| self.in_scope(binding.scope) && !moves(binding.action)).collect();
        offered.sort_by_key(|binding| binding.scope == Scope::Anywhere);
        let items = offered
            .into_iter()
            .map(|binding| Item::new(binding.title, binding.key_names(), Choice::Perform(binding.action)));
        self.overlay = Some(Overlay::picker("Commands", items.collect()));
    }

    fn help_lines(&self) -> Vec<String> {
        let mut lines = [
            "In a field, letters are text. Esc goes to the results, where letters are",
            "commands, and Tab goes back. Paste a hand history to fill in the spot.",
        ]
        .map(str::to_owned)
        .to_vec();
        let mut usable: Vec<_> = self.bindings.iter().filter(|binding| self.in_scope(binding.scope)).collect();
        usable.sort_by_key(|binding| (binding.scope == Scope::Anywhere, binding.scope == Scope::Spot));
        for group in usable.chunk_by(|a, b| a.scope == b.scope) {
            lines.extend([String::new(), group[0].scope.name()]);
            lines.extend(group.iter().map(|binding| {
                format!(
                    "  {:<12} {}",
                    if binding.keys.is_empty() { "palette".to_owned() } else { binding.key_names() },
                    binding.title
                )
            }));
        }
        lines
    }

    fn open_notices(&mut self) {
        let errors =
            self.errors().into_iter().flat_map(|error| error.explain().lines().map(str::to_owned).collect::<Vec<_>>());
        let lines: Vec<String> = errors.chain(self.notices().into_iter().cloned()).collect();
        if lines.is_empty() {
            self.say("There are no notices")
        } else {
            self.overlay = Some(Overlay::page("Notices", lines))
        }
    }

    /// Lists earlier entries, or names to complete, for the focused field.
    fn offer_texts(&mut self, earlier: bool) -> Result<()> {
        if self.focus == Focus::Results {
            self.focus_on(Focus::Field(self.home_entry()));
        }
        let Focus::Field(entry) = self.focus else { return Ok(()) };
        let items: Vec<Item> = match earlier {
            _ if entry.choices().is_some() => Vec::new(),
            true => {
                self.state.history.iter().map(|text| Item::new(text, "", Choice::Set(entry, text.clone()))).collect()
            }
            false => self
                .completions()
                .into_iter()
                .map(|(name, meaning)| Item::new(&name, meaning, Choice::Complete(name.clone())))
                .collect(),
        };
        if items.is_empty() {
            return Err(Error::input(if earlier {
                "There are no earlier entries for this field"
            } else {
                "No name starts like this"
            }));
        }
        self.overlay = Some(Overlay::picker(if earlier { "Earlier entries" } else { "Complete" }, items));
        Ok(())
    }

    fn equity_at_cursor(&self) -> Option<f64> {
        let Findings::Hands(hands) = self.findings()? else { return None };
        let cell = GridCell { row: self.cursor.0, column: self.cursor.1 };
        match self.form().game().has_grid() {
            true => hands.hands.iter().rfind(|hand| GridCell::of(hand.cards) == cell).map(|hand| hand.equity),
            false => hands.hands.get(self.cursor.0).map(|hand| hand.equity),
        }
    }

    fn tick(&mut self) {
        let Some(Findings::Breakdown(breakdown)) = self.findings() else { return };
        let Some(name) = super::draw::shown_classes(breakdown)
            .get(self.cursor.0)
            .map(|&class| breakdown.players[0].classes[class].name.clone())
        else {
            return;
        };
        match self.ticked.iter().position(|ticked| *ticked == name) {
            Some(index) => drop(self.ticked.remove(index)),
            None => self.ticked.push(name),
        }
    }

    fn keep_ticked(&mut self, entry: Entry) -> Result<()> {
        if self.ticked.is_empty() {
            return Err(Error::input("Tick some classes with Space first"));
        }
        let (hands, game, names, old) =
            (self.selected_hands()?, self.form().game(), self.ticked.clone(), self.form().text(entry).to_owned());
        let board = self
            .readings
            .as_ref()
            .and_then(|readings| readings.0.board.as_ref().ok()?.hands.only())
            .unwrap_or_default()
            .cards();
        self.work(move || {
            Ok(Done::Rewritten { entry, old: old.clone(), new: narrowed_to_classes(game, &hands, board, &names)? })
        });
        Ok(())
    }

    fn send_action(&mut self) -> Result<()> {
        let result = self.result()?;
        let Findings::Rules(rules) = &result.findings else { return Ok(()) };
        let Some(row) = rules.actions.get(self.cursor.0) else { return Ok(()) };
        // Several lines may lead to one action, and its range is all their hands.
        let mut weights: BTreeMap<CardSet, f64> = BTreeMap::new();
        let alike = rules.actions.iter().filter(|other| (other.action, other.amount) == (row.action, row.amount));
        alike.flat_map(|other| &other.members).for_each(|&(hand, weight)| *weights.entry(hand).or_default() += weight);
        let range = short_text(&HandSet::listed(result.game.hole_cards(), weights))?;
        self.change(|form| {
            if form.game() != result.game {
                form.ranges.clear();
            }
            let texts = [
                (Entry::Game, result.game.name()),
                (Entry::Syntax, ""),
                (Entry::Board, &rules.board),
                (Entry::Range(0), &range),
            ];
            texts.into_iter().for_each(|(entry, text)| form.set(entry, text));
            form.ranges.resize(form.ranges.len().max(2), "random".into());
        });
        self.selected = 0;
        self.show(View::Convergence);
        self.say(format!(
            "Player 1 now holds all the hands that {}; u undoes it",
            report::action_name(row.action, row.amount)
        ));
        Ok(())
    }

    /// Acts on the answer to a prompt.
    pub fn answer(&mut self, question: Question, answer: &str) -> Result<()> {
        let range = Entry::Range(self.selected);
        let percent = |most: f64| {
            input::read_number(answer)
                .ok()
                .filter(|number| (0.0..=most).contains(number))
                .ok_or_else(|| Error::input(format!("Type a percent from 0 to {most}")))
        };
        let path = || match Path::new(answer).strip_prefix("~").ok().zip(etcetera::home_dir().ok()) {
            _ if answer.is_empty() => Err(Error::input("Type a file name")),
            from_home => Ok(from_home.map_or_else(|| PathBuf::from(answer), |(rest, home)| home.join(rest))),
        };
        match question {
            Question::Entry(entry) => {
                (!answer.is_empty()).then(|| entry.spec().value(answer)).transpose()?;
                self.change(|form| {
                    form.set(entry, answer);
                    if matches!(entry, Entry::Trials | Entry::Precision) {
                        form.set(Entry::Method, entry.spec().key);
                    }
                });
            }
            Question::SpotName if answer.is_empty() => return Err(Error::input("Type a name")),
            Question::SpotName => {
                self.chore(Chore::SaveSpot { name: answer.to_owned(), form: self.form().spot_only(), replace: false })
            }
            Question::RangeName => {
                let (name, written) = (NamedRange::checked_name(answer)?, self.form().text(range).to_owned());
                // Text that uses its own name, or a file, is saved as the hands that it stands for now.
                let refers = written.trim().starts_with('@')
                    || written.to_lowercase().contains(&format!("${}", name.to_lowercase()));
                self.chore(Chore::SaveRange {
                    name,
                    range: if refers { short_text(&self.selected_hands()?)? } else { written },
                    replace: false,
                });
            }
            Question::ResultFile(usual) => {
                let (path, result) = (path()?, self.result()?);
                let by_ending = [("txt", Format::Table), ("json", Format::Json), ("csv", Format::Csv)];
                let format = by_ending
                    .into_iter()
                    .find(|known| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(known.0)))
                    .map_or(usual, |known| known.1);
                self.chore(Chore::Write {
                    path,
                    content: Arc::new(move || Ok(report::to_string(&result, format))),
                    replace: false,
                });
            }
            Question::RangeFile => {
                let hands = self.selected_hands()?;
                self.chore(Chore::Write {
                    path: path()?,
                    content: Arc::new(move || Ok(short_text(&hands)? + "\n")),
                    replace: false,
                });
            }
            Question::LeastEquity => {
                let (least, hands, result, old) = (
                    percent(100.0)? / 100.0,
                    self.selected_hands()?,
                    self.result()?,
                    self.form().text(range).to_owned(),
                );
                self.work(move || match &result.findings {
                    Findings::Hands(equities) if result.complete || equities.simulation.seed.is_some() => {
                        Ok(Done::Rewritten { entry: range, old: old.clone(), new: equities.above(&hands, least)? })
                    }
                    _ => Err(Error::input("Wait until the exact run is complete")),
                });
            }
            Question::Weight => self.weigh_at_cursor(percent(100.0)? / 100.0),
        }
        Ok(())
    }
}
