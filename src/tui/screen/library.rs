//! The library of ranges: its list, and beside it one range or two on the grid.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::overlay::draw_input;
use crate::cards::CardSet;
use crate::game::Game;
use crate::range::GridCell;
use crate::report::{hand_count, rough_percent};
use crate::spot::Range;
use crate::text;
use crate::tui::overlay::{Library, LibraryRow, Previewed};
use crate::tui::theme::{Fill, Holds, Look};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, indented, left, row_at, top, with_footer};
use crate::tui::widgets::grid::{GridWidget, RangeCells, SMALLEST_GRID};
use crate::tui::widgets::tile::{Tile, legend};

const NARROWEST_LIST: u16 = 22;
/// Under the grid there is the range's text, or what the colours mean.
const FOOTER_ROWS: u16 = 4;

pub fn draw(painter: &mut Painter, area: Rect, library: &Library) {
    let for_list = area
        .width
        .saturating_sub(SMALLEST_GRID.width + 1)
        .min(area.width * 2 / 5)
        .max(NARROWEST_LIST);
    let list = left(area, for_list);
    draw_input(painter, list, &library.query, Style::new());
    let place = match library.folder.as_str() {
        _ if library.is_searching() => {
            format!("{} found", text::grouped(library.rows.len() as u64))
        }
        "" => "All folders".to_owned(),
        folder => format!("< {folder}/"),
    };
    painter.line(list, 1, place.dim());
    draw_rows(painter, below(list, 2), library);

    let area = indented(area, for_list + 1);
    match (&library.marked, &library.at_cursor) {
        (Some(marked), Some(other)) if marked.named != other.named => {
            draw_comparison(painter, area, marked, other)
        }
        (Some(marked), _) => draw_preview(
            painter,
            area,
            marked,
            "Now go to the range to compare it with.",
        ),
        (None, Some(range)) => draw_preview(painter, area, range, &range.named.text),
        (None, None) => painter.paragraph(
            below(area, 1),
            [
                "Enter opens a folder, and Left leaves it.".into(),
                "Typing searches all of them.".into(),
                Line::default(),
                "Ctrl-O imports a file or a folder of charts.".into(),
                "N on the results saves a player's range here.".into(),
            ],
        ),
    }
}

fn draw_rows(painter: &mut Painter, area: Rect, library: &Library) {
    let first = first_in_view(library.cursor, library.rows.len(), area.height.into());
    for (row, y) in (first..library.rows.len()).zip(0..area.height) {
        let (name, hint) = match &library.rows[row] {
            LibraryRow::Folder(path, ranges) => (
                format!("{}/", path.rsplit('/').next().unwrap_or(path)),
                ranges.to_string(),
            ),
            &LibraryRow::Range(index) => {
                let range = library.range(index);
                let shows_folder = library.is_searching() && !range.folder.is_empty();
                (
                    format!("${}", range.name),
                    if shows_folder {
                        &range.folder
                    } else {
                        game_title(range.game)
                    }
                    .to_owned(),
                )
            }
        };
        let room = usize::from(area.width).saturating_sub(name.chars().count() + 1);
        painter.right_aligned(area, y, text::shortened(&hint, room).dim());
        painter.line(area, y, name);
        if row == library.cursor {
            painter.restyle(row_at(area, y), painter.look().accent_fill().not_dim());
        }
    }
}

fn game_title(game: Option<Game>) -> &'static str {
    game.map_or("any game", Game::title)
}

/// Such as `$BTN: 542 combos, 40.9%`.
fn size_of(range: &Previewed) -> String {
    let name = &range.named.name;
    match &range.hands {
        Some((game, hands)) => {
            let share = hands.weight() / Range::any(*game).weight();
            format!(
                "${name}: {} combos, {}",
                hand_count(hands.weight()),
                rough_percent(share)
            )
        }
        None => format!("${name}"),
    }
}

fn draw_preview(painter: &mut Painter, area: Rect, range: &Previewed, words: &str) {
    painter.line(
        area,
        0,
        vec![
            size_of(range).bold(),
            format!("  for {}", game_title(range.named.game)).dim(),
        ],
    );
    let mut rest = below(area, 1);
    if let Some((game, hands)) = &range.hands {
        let (grid, under) = grid_in(rest, *game);
        let (cells, look) = (
            RangeCells::new(hands.to_vec(), CardSet::EMPTY),
            painter.look(),
        );
        grid.draw(painter, |cell| cells.tile(look, grid, cell));
        rest = under;
    }
    painter.paragraph(below(rest, 1), [words.into()]);
}

fn grid_in(area: Rect, game: Game) -> (GridWidget, Rect) {
    let [for_grid, _] = with_footer(area, FOOTER_ROWS);
    let grid = GridWidget::squeezed(
        top(area, for_grid.height.max(SMALLEST_GRID.height)),
        game.deck(),
    );
    (grid, below(area, grid.area().height))
}

/// For hands in both ranges, only in the first, and only in the second.
fn comparison_fills(look: Look) -> [Fill; 3] {
    let of_seat = |seat, mark| Fill {
        style: look.seat_fill(seat),
        mark: (!look.has_colour()).then_some(mark),
    };
    [
        look.range_fill(Holds::Whole),
        of_seat(1, '<'),
        of_seat(3, '>'),
    ]
}

fn draw_comparison(painter: &mut Painter, area: Rect, first: &Previewed, second: &Previewed) {
    painter.line(area, 0, size_of(first).bold());
    painter.line(area, 1, size_of(second).bold());
    let area = below(area, 2);
    let (Some((game, one)), Some((_, other))) = (&first.hands, &second.hands) else {
        return painter.paragraph(
            below(area, 1),
            ["Only ranges that have a grid can be compared here.".into()],
        );
    };

    let parts_of = |combos: Vec<CardSet>| {
        combos
            .into_iter()
            .fold([0.0; 3], |[both, only_one, only_other], cards| {
                let weights = [one.weight_of(cards), other.weight_of(cards)];
                let shared = weights[0].min(weights[1]);
                [
                    both + shared,
                    only_one + weights[0] - shared,
                    only_other + weights[1] - shared,
                ]
            })
    };
    let fills = comparison_fills(painter.look());
    let tile_of = |cell: GridCell| {
        let shares = parts_of(cell.combos()).map(|weight| weight / cell.size() as f64);
        let mut stripes: Vec<(Fill, f64)> = fills
            .into_iter()
            .zip(shares)
            .filter(|&(_, share)| share > 0.0)
            .collect();
        stripes.sort_by(|a, b| a.1.total_cmp(&b.1));
        let main = stripes.pop().map_or(Fill::EMPTY, |(fill, _)| fill);
        Tile {
            stripes,
            ..Tile::new(cell.to_string(), main)
        }
    };
    let (grid, under) = grid_in(area, *game);
    grid.draw(painter, tile_of);

    let totals = parts_of(
        Range::any(*game)
            .to_vec()
            .into_iter()
            .map(|(cards, _)| cards)
            .collect(),
    );
    let meanings = [
        "in both".to_owned(),
        format!("only in ${}", first.named.name),
        format!("only in ${}", second.named.name),
    ];
    for (((fill, meaning), combos), y) in fills.into_iter().zip(meanings).zip(totals).zip(0..) {
        painter.line(
            under,
            y,
            legend(&[(fill, &format!("{} {meaning}", hand_count(combos)))]),
        );
    }
}
