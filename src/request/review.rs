//! The options of `review`.

use std::str::FromStr;

use super::options::RequestOption as Opt;
use super::prepared::PreparedRequest;
use super::spot_text::SpotReader;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::questions::review::{HandSelection, Holding, Period, ReviewOptions, list_files};
use crate::spot::Context;

/// These are about many hands, and make no sense beside `--number`.
const OF_MANY_HANDS: [Opt; 10] = [
    Opt::By,
    Opt::Money,
    Opt::Since,
    Opt::Until,
    Opt::Position,
    Opt::Stakes,
    Opt::Holding,
    Opt::Against,
    Opt::Site,
    Opt::Tournament,
];

pub fn options<'a>(prepared: &'a PreparedRequest) -> Result<ReviewOptions<'a>> {
    let request = prepared.request;
    if request.paths.is_empty() {
        let message = "review needs a hand history or a folder of them, such as example:hands";
        return Err(Error::input(message));
    }
    let selection = selection(prepared)?;
    let list = list_files(&request.paths, &prepared.context)?;
    if list.files.is_empty() {
        let message = "this folder has no hand history: none of its files ends in .txt, .zip, .csv, .xml or the like";
        return Err(Error::input(message).in_field(Field::file(&request.paths[0])));
    }
    if request.number.is_some() {
        if list.files.len() > 1 {
            return Err(Opt::Number.error("picks a hand of one file, and there are several"));
        }
        if let Some(option) = OF_MANY_HANDS
            .iter()
            .find(|&&option| request.value_of(option).is_set())
        {
            return Err(option.error("is for many hands, and a number picks just one"));
        }
    }
    Ok(ReviewOptions {
        list,
        hero: request.hero.trim().to_owned(),
        selection,
        order: request.sort,
        by: request.by,
        charts_money: request.money,
        number: request.number,
        last_read: prepared
            .adjustments
            .keeps_hands_read
            .then_some(&prepared.calculator.last_read),
    })
}

fn selection<'a>(prepared: &'a PreparedRequest) -> Result<HandSelection<'a>> {
    let request = prepared.request;
    let since: Option<Period> = parsed(Opt::Since, &request.since)?;
    let until: Option<Period> = parsed(Opt::Until, &request.until)?;
    if since
        .zip(until)
        .is_some_and(|(since, until)| until.end <= since.start)
    {
        return Err(Opt::Until.error("is earlier than the first date"));
    }
    let seats = request.position.split([',', ' ']);
    Ok(HandSelection {
        game: request.game,
        site: request.site,
        only_all_ins: request.allins,
        since,
        until,
        positions: seats
            .filter_map(|seat| parsed(Opt::Position, seat).transpose())
            .collect::<Result<_>>()?,
        stakes: parsed(Opt::Stakes, &request.stakes)?,
        tournament: request.tournament.trim().trim_start_matches('#').to_owned(),
        against: request.against.trim().to_owned(),
        holding: holding(prepared)?,
    })
}

/// `None` for a blank text.
fn parsed<T: FromStr<Err = Error>>(option: Opt, text: &str) -> Result<Option<T>> {
    let value = Some(text.trim())
        .filter(|text| !text.is_empty())
        .map(str::parse);
    value
        .transpose()
        .map_err(|error: Error| option.error(error.message()))
}

fn holding<'a>(prepared: &'a PreparedRequest) -> Result<Option<Holding<'a>>> {
    let text = &prepared.request.holding;
    if text.trim().is_empty() {
        return Ok(None);
    }
    let parse = move |game| {
        let reader = SpotReader {
            context: Context {
                game,
                ..prepared.context.clone()
            },
            ..prepared.text_reader()
        };
        reader.range(text, &Field::Option(Opt::Holding.name()))
    };
    // A typing error should not have to wait until the files are read.
    if let Err(error) = parse(prepared.context.game)
        && Game::all().all(|game| parse(game).is_err())
    {
        return Err(error);
    }
    Ok(Some(Holding {
        parse: Box::new(parse),
        context: &prepared.context,
    }))
}
