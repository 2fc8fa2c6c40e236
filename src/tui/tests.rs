//! The app without a terminal: keys in, runs done on the spot, and screens out.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex};

use ratatui::layout::Rect;

use super::app::{App, Effect, Event, State};
use super::commands::{self, Scope};
use super::draw::{self, Look};
use super::entry::Entry;
use super::form::Form;
use super::key::Key;
use super::storage::Storage;
use super::view::{Tab, View};
use super::workers::Job;
use crate::config::{Home, Settings, StateFile};
use crate::engine::Cancel;
use crate::lanes::RandomStream;

const RICH: Look = Look {
    colour: true,
    unicode: true,
    braille: true,
};
const PLAIN: Look = Look {
    colour: false,
    unicode: false,
    braille: false,
};

struct Rig {
    app: App,
    storage: Storage,
    /// Whether sampled runs are cut short and files are left unwritten, for when keys are random.
    hasty: bool,
    _folder: tempfile::TempDir,
}

impl Rig {
    fn new() -> Self {
        let (folder, settings) = (tempfile::tempdir().unwrap(), Settings::default());
        let (home, mut form) = (Home::at(folder.path().to_owned()), Form::example(&settings));
        [Entry::Seed, Entry::RolloutSeed]
            .into_iter()
            .for_each(|entry| form.set(entry, "7"));
        let app = App::new(
            State {
                form,
                ..State::default()
            },
            settings.clone(),
            Arc::new(home.calculator(&settings).0),
            1,
        )
        .unwrap();
        let storage = Storage {
            state_file: StateFile::open::<State>(folder.path()).0,
            home,
            settings,
        };
        Self {
            app,
            storage,
            hasty: false,
            _folder: folder,
        }
    }

    fn with(ranges: &[&str], fields: &[(Entry, &str)]) -> Self {
        let mut rig = Self::new();
        rig.app.change(|form| {
            form.ranges = ranges.iter().map(|&range| range.into()).collect();
            fields
                .iter()
                .for_each(|&(entry, text)| form.set(entry, text));
        });
        rig.send([Event::Reload]);
        rig
    }

    /// Like the real workers, it runs only the latest request of each view.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let (mut events, mut jobs): (VecDeque<Event>, Vec<Job>) =
            (events.into_iter().collect(), Vec::new());
        while let Some(event) = events.pop_front() {
            for effect in self.app.update(event) {
                match effect {
                    Effect::Start {
                        view,
                        number,
                        request,
                        is_main,
                    } => {
                        jobs.retain(|job| job.view != view);
                        jobs.push(Job {
                            view,
                            number,
                            request,
                            is_main,
                            calculator: Arc::clone(&self.app.calculator),
                        });
                    }
                    Effect::Chore(super::app::Chore::Write { .. }) if self.hasty => {}
                    Effect::Chore(chore) => {
                        events.extend(self.storage.perform(chore).transpose().map(Event::Done))
                    }
                    _ => {}
                }
            }
            if events.is_empty() {
                events.extend(jobs.drain(..).flat_map(|job| run(job, self.hasty)));
            }
        }
    }

    /// Keys by name, separated by blanks. Any other word is typed.
    fn press(&mut self, keys: &str) -> &mut Self {
        let each = |word: &str| {
            Key::read(word).map_or_else(
                || {
                    word.chars()
                        .filter_map(|c| Key::read(&c.to_string()))
                        .collect()
                },
                |key| vec![key],
            )
        };
        self.send(
            keys.split(' ')
                .flat_map(each)
                .map(|key| Event::Key(key.event())),
        );
        self
    }

    fn screen_in(&self, width: u16, height: u16, look: Look) -> String {
        let (buffer, _) = draw::frame(&self.app, Rect::new(0, 0, width, height), look);
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells
                .iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        buffer.content.chunks(width.into()).map(line).collect()
    }

    fn screen(&self) -> String {
        self.screen_in(80, 24, RICH)
    }

    fn range(&self, row: usize) -> &str {
        self.app.form().text(Entry::Range(row))
    }
}

/// A job's events, with the clock taken out of its report.
fn run(mut job: Job, hasty: bool) -> Vec<Event> {
    use super::app::News;
    let (events, cancel) = (Mutex::new(Vec::new()), Cancel::new());
    if hasty
        && job
            .request
            .command
            .options()
            .any(|option| option == "exact")
    {
        (
            job.request.trials,
            job.request.precision,
            job.request.exact,
            job.request.auto,
        ) = (Some(300), None, false, false);
    }
    job.run(&cancel, &|mut event| {
        let Event::Run(.., news) = &mut event else {
            return;
        };
        match &mut **news {
            News::Partial(_) if hasty => cancel.cancel(),
            News::Finished(Ok(report)) => report.seconds = 0.0,
            _ => {}
        }
        events.lock().unwrap().push(event);
    });
    events.into_inner().unwrap()
}

fn page(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

#[test]
fn the_readme_shows_the_app_as_it_draws() {
    let mut rig = Rig::with(
        &["AsQs", "$BB"],
        &[(Entry::Board, "Ks 9s 7d"), (Entry::Seed, "")],
    );
    let screen = rig.press("Ctrl-N Ctrl-N Ctrl-N").screen();
    assert!(page("README.md").contains(&screen), "{screen}");
}

#[test]
fn each_view_draws_as_recorded() {
    let mut rig = Rig::with(
        &["$CO", "TT+,AQs+"],
        &[(Entry::Board, "Ks9s7d"), (Entry::Dead, "2c")],
    );
    let mut screens = String::new();
    for view in Tab::ALL
        .into_iter()
        .flat_map(Tab::views)
        .filter(|&view| view != View::OneHand)
    {
        rig.app.show(view);
        screens += &rig.press("Esc").screen();
    }
    insta::assert_snapshot!(screens);
}

#[test]
fn typing_two_hands_gives_the_exact_result() {
    let mut rig = Rig::new();
    let screen = rig.press("Esc X AsAh Tab JdTc").screen();
    assert!(
        screen.contains("82.04%") && screen.contains("Exhaustive, 1,712,304 trials"),
        "{screen}"
    );
    let screen = rig.press("Up Up Up Up 9c8d2h7sAd").screen();
    assert!(
        screen.contains("three aces") && screen.contains("JdTc9c8d7s  jack-high straight"),
        "{screen}"
    );
}

#[test]
fn the_streets_of_many_players_are_all_in_view() {
    let hands = [
        "AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h", "8s8h", "7s7h", "6s6h", "5s5h",
    ];
    let screen = Rig::with(&hands, &[(Entry::Board, "5c2d3cKdAc")])
        .press("Esc P s")
        .screen();
    let last: Vec<&str> = screen
        .lines()
        .rfind(|line| line.starts_with(" 10 "))
        .unwrap()
        .split_whitespace()
        .collect();
    // By the river the fives have lost to a higher set.
    assert!(
        last[1..4].iter().all(|equity| equity.ends_with('%')) && last[4] == "0.00%",
        "{screen}"
    );
}

#[test]
fn an_exact_run_that_was_stopped_shows_rough_figures() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    let run = rig.app.runs.get_mut(&View::Convergence).unwrap();
    Arc::make_mut(run.report.as_mut().unwrap()).complete = false;
    let screen = rig.screen();
    assert!(
        screen.contains("~82% so far") && screen.contains("partial") && !screen.contains("82.04"),
        "{screen}"
    );
}

#[test]
fn bad_text_stays_and_the_last_result_is_kept() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    let screen = rig.press(", K ? Home").screen();
    assert!(
        screen.contains("AsAh,K?")
            && screen.contains("! `?` is neither a rank")
            && screen.contains("82.04%"),
        "{screen}"
    );
    let screen = rig.press("End Ctrl-_ Up Up K").screen();
    assert!(
        screen.contains("The king needs a suit") && !screen.contains('!'),
        "{screen}"
    );
}

#[test]
fn the_grid_and_the_text_keep_in_step() {
    let mut rig = Rig::with(&["AA", "7c2d"], &[(Entry::Board, "Ks9s7d4h")]);
    assert_eq!(rig.press("Ctrl-G Right Right Right +").range(0), "AA,AJs+");
    assert_eq!(
        rig.press("w 25 Enter Left Space").range(0),
        "AA,AKs,AJs:0.25"
    );
    assert_eq!(rig.press("s Down Space").range(0), "AA,AKs,AJs:0.25,AhQh");
    assert_eq!(rig.press("u u U").range(0), "AA,AKs,AJs:0.25");
    rig.press("Tab Ctrl-U 22");
    assert_eq!(rig.press("Esc Esc Space").range(0), "22,AQs");
    assert_eq!(rig.press("> >").range(0), "3%");
}

#[test]
fn a_range_is_narrowed_by_class_and_by_equity() {
    let mut rig = Rig::with(&["99+,AK", "KhQh"], &[(Entry::Board, "Ks9s7d")]);
    assert_eq!(
        rig.press("Esc b").press("Space Down Space a").range(0),
        "AA,KhKd,KhKc,KdKc,9h9d,9h9c,9d9c"
    );
    assert_eq!(
        rig.press("h").press("a 95 Enter").range(0),
        "KdKc,9h9d,9h9c,9d9c"
    );
}

#[test]
fn ranges_and_spots_are_saved_and_reopened() {
    let mut rig = Rig::with(&["KK+", "JdTc"], &[(Entry::Board, "Ks9s7d")]);
    rig.press("Esc N big Enter")
        .press("Ctrl-S river Enter X $bi Right Tab QQ");
    assert_eq!(
        (
            rig.range(0),
            rig.app.reading(0).unwrap().as_ref().unwrap().hands.count()
        ),
        ("$big", 12)
    );
    assert!(
        rig.press("Ctrl-S river Enter")
            .screen()
            .contains("river already exists")
    );
    assert_eq!(rig.press("Enter Esc l").press("Enter").range(1), "JdTc");
    assert_eq!(rig.press("Tab Ctrl-R big Enter").range(1), "$big");
}

#[test]
fn a_pasted_history_fills_in_the_spot() {
    let mut rig = Rig::new();
    rig.send([Event::Paste(
        include_str!("../../tests/data/history.txt").replace('\n', "\r"),
    )]);
    assert_eq!(
        (rig.app.form().summary().as_str(), rig.app.view()),
        ("hold'em: AsAh v JdTc on 9c8d2h7sAd", View::Streets)
    );
}

#[test]
fn an_action_goes_to_simulate_and_the_files_names_work_there() {
    let mut rig = Rig::with(&["AsAh", "f$Monster"], &[(Entry::Board, "Ks9s7d")]);
    assert_eq!(
        rig.app.reading(1).unwrap().as_ref().unwrap().hands.count(),
        27 + 9
    );
    assert_eq!(
        rig.press("Esc 6").press("a").range(0),
        "22+,A2s+,K9s+,K8s-K2s:0.5,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,A8o+,A7o-A2o:0.5,KTo+,QTo+,JTo"
    );
}

#[test]
fn every_view_draws_at_every_size() {
    let mut rig = Rig::with(
        &["AA", "KK", "QQ", "JJ", "TT", "99", "88", "77", "66", "55"],
        &[(Entry::Board, "2c3d4h")],
    );
    rig.hasty = true;
    let sizes = |steps: &'static [u16], most: u16| {
        steps
            .iter()
            .copied()
            .chain((steps[steps.len() - 1]..=most).step_by(47))
            .chain([most])
    };
    for view in Tab::ALL.into_iter().flat_map(Tab::views) {
        rig.app.show(view);
        for keys in ["Esc", "Ctrl-G", "Ctrl-P", "Esc Esc Esc ?", "Esc"] {
            rig.press(keys);
            for (width, height) in sizes(&[1, 2, 69, 70, 71, 78, 80], 300).flat_map(|width| {
                sizes(&[1, 19, 20, 21, 24], 100).map(move |height| (width, height))
            }) {
                let screen = rig.screen_in(width, height, PLAIN);
                assert!(
                    screen.is_ascii()
                        && screen.contains("too small")
                            == (width > 20 && (width < 70 || height < 20)),
                    "{screen}"
                );
            }
        }
    }
}

#[test]
fn thousands_of_random_keys_never_break_it() {
    let (mut rig, mut random) = (Rig::new(), RandomStream::new(4, 0));
    rig.hasty = true;
    let mut keys: Vec<Key> = rig
        .app
        .bindings
        .iter()
        .flat_map(|binding| binding.keys.clone())
        .collect();
    keys.extend(
        "A K Q 7 2 s h d , + % $ ( ) @ 1 0 \u{2660} \u{754c} Esc Esc Tab Ctrl-U Ctrl-H Ctrl-H Ctrl-W Enter"
            .split(' ')
            .filter_map(Key::read),
    );
    for step in 0..3000 {
        let burst: Vec<Event> = (0..3)
            .map(|_| Event::Key(keys[random.below(keys.len())].event()))
            .collect();
        rig.send(
            burst
                .into_iter()
                .chain((step % 97 == 0).then(|| Event::Paste("\u{1b}[2J\u{9b}A\nK".to_owned()))),
        );
        let screen = rig.screen_in(
            65 + random.below(90) as u16,
            18 + random.below(30) as u16,
            RICH,
        );
        assert!(
            !screen.contains(|c: char| c != '\n' && c.is_control()),
            "{screen:?}"
        );
    }
}

#[test]
fn keys_can_be_changed_and_a_wrong_one_names_its_line() {
    let with = |line: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("settings.toml"),
            format!("[keys]\n{line}"),
        )
        .unwrap();
        commands::bindings(
            &Settings::load(&folder.path().join(Path::new("settings.toml"))).unwrap(),
        )
    };
    let bindings = with("palette = \"ctrl-o\"").unwrap();
    let owners: Vec<&str> = bindings
        .iter()
        .filter(|binding| binding.key_names().contains("Ctrl-O"))
        .map(|binding| binding.name)
        .collect();
    assert_eq!(owners, ["palette"]);
    assert!(
        with("palete = \"x\"")
            .unwrap_err()
            .message()
            .contains("settings.toml:2: there is no command `palete`; did you mean palette?")
    );
    assert!(
        with("quit = \"hyper-q\"")
            .unwrap_err()
            .message()
            .contains("settings.toml:2: `hyper-q` is not a key")
    );
}

#[test]
fn the_page_of_keys_matches_the_command_list() {
    let (bindings, mut tables) = (
        commands::bindings(&Settings::default()).unwrap(),
        String::new(),
    );
    for group in bindings
        .chunk_by(|a, b| a.scope.name() == b.scope.name())
        .rev()
    {
        tables += &format!(
            "\n## {}\n\n| keys | what it does | name |\n|---|---|---|\n",
            group[0].scope.name()
        );
        for binding in group {
            let keys: Vec<String> = binding.keys.iter().map(|key| format!("`{key}`")).collect();
            tables += &format!(
                "| {} | {} | `{}` |\n",
                keys.join(" "),
                binding.title,
                binding.name
            );
        }
    }
    assert!(page("docs/keys.md").ends_with(&tables), "{tables}");
    let broad = || {
        bindings
            .iter()
            .filter(|binding| matches!(binding.scope, Scope::Anywhere | Scope::Spot))
            .flat_map(|binding| &binding.keys)
    };
    assert!(broad().all(|key| broad().filter(|other| *other == key).count() == 1));
}
