//! Examples that were worked out from the rules of poker, card by card.

use crate::cards::{CardSet, Rank};
use crate::game::{Game, Making};
use crate::holding::profile::HandClassSet;
use crate::holding::{
    ClassRole, Classifier, FlopTexture, HandClass, Holding, RankSet, Straight, Straights, Texture,
};

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn ranks(letters: &str) -> RankSet {
    RankSet::spelled(letters)
}

fn holding(hole: &str, board: &str) -> Holding {
    Holding {
        hole: cards(hole),
        board: cards(board),
    }
}

fn texture(board: &str) -> Texture {
    Texture::of(cards(board))
}

fn classes(game: Game, hole: &str, board: &str) -> impl Iterator<Item = HandClass> {
    let classifier = Classifier {
        game,
        board: cards(board),
        dead: CardSet::EMPTY,
    };
    classifier.profile(cards(hole)).classes.iter()
}

/// Checks all but the finer classes.
#[track_caller]
fn assert_classes(game: Game, hole: &str, board: &str, expected: &[&str]) {
    let plain = classes(game, hole, board).filter(|class| !class.role(game).is_finer());
    let names: Vec<&str> = plain.map(HandClass::name).collect();
    assert_eq!(names, expected, "{hole} on {board}");
}

#[test]
fn ranks_are_spelled_as_cards_are() {
    for rank in Rank::all() {
        assert!(ranks(&rank.to_string()).iter().eq([rank]));
    }
    assert_eq!(RankSet::of(cards("AsAh7d2c")), ranks("A72"));
    assert_eq!(RankSet::above(Rank::from_letter('J')), ranks("AKQ"));
    assert_eq!(RankSet::above(Some(Rank::ACE)), RankSet::EMPTY);
    assert_eq!(RankSet::above(None).len(), 13);
}

#[test]
fn the_ace_ends_a_row_and_never_joins_two() {
    assert!(ranks("A23").has_in_a_row(3));
    assert!(ranks("QKA").has_in_a_row(3));
    assert!(!ranks("KA2").has_in_a_row(3));
    assert!(!ranks("JQKA2").has_in_a_row(5));
}

#[test]
fn straights_are_found_and_ordered() {
    assert_eq!(
        Straights::STANDARD.best_in(ranks("A2345K")),
        Some(Straight::WHEEL)
    );
    assert_eq!(
        Straights::STANDARD
            .best_in(ranks("A23456"))
            .map(Straight::ranks),
        Some(ranks("23456"))
    );
    assert_eq!(Straights::STANDARD.best_in(ranks("2346789")), None);
    assert_eq!(Straight::WHEEL.bottom(), Rank::ACE);
    assert_eq!(Straight::WHEEL.higher().count(), 9);
    assert_eq!(Straight::BROADWAY.higher().count(), 0);
    assert_eq!(Straights::STANDARD.most_in_one(ranks("K975")), 3);
    assert_eq!(
        Straights::STANDARD.completing_ranks(ranks("9876")),
        ranks("T5")
    );
    assert_eq!(
        Straights::STANDARD.completing_ranks(ranks("AKQJ")),
        ranks("T")
    );
}

#[test]
fn texture_counts_repeated_ranks() {
    assert!(!texture("Ks9s7d").is_paired());
    assert_eq!(texture("KsKd7d7c2h").paired_ranks(), ranks("K7"));
    assert!(!texture("KsKd7d7c2h").has_full_house());
    assert!(texture("KsKd7d7c7h").has_full_house());

    let quads = texture("7s7d7c7hKs");
    assert!(quads.is_paired() && quads.has_trips() && quads.has_quads());
    assert!(!quads.has_two_pair());
}

#[test]
fn texture_says_what_a_board_allows() {
    assert_eq!(texture("Ks9s7d").suit_count(), 2);
    assert!(!texture("Ks9s7d").allows_flush());
    assert!(!texture("Ks9s7d").allows_straight());
    assert!(texture("As5d3c").allows_straight());

    // The spades are too far apart, and the straight needs the diamond.
    let board = texture("Ks9s7s8d");
    assert!(board.allows_flush() && board.allows_straight());
    assert!(!board.allows_straight_flush());
    assert!(texture("9s7s5s").allows_straight_flush());
}

#[test]
fn pairs_are_placed_against_the_board() {
    assert!(holding("AsAh", "Ks9s7d").has_overpair());
    assert!(!holding("KhKd", "Ks9s7d").has_overpair());
    assert!(holding("6s6h", "Ks9s7d").has_underpair());
    assert!(!holding("6s5h", "Ks9s7d").has_underpair());
    assert_eq!(holding("KhKd7h7c", "Ks9s7d").set_ranks(), ranks("K7"));

    let on_paired_board = holding("As7h", "KsKd7d");
    assert!(on_paired_board.matches_board_rank(2));
    assert_eq!(on_paired_board.board_rank(3), None);
    assert!(!holding("AsQh", "KsKd7d").has_pair());
}

#[test]
fn overcards_and_kickers() {
    assert_eq!(holding("AsTh", "Ks9s7d").overcards(), cards("As"));
    assert_eq!(
        holding("8s8h", "KsKd7d").overcards_on_board(),
        cards("KsKd")
    );
    assert_eq!(
        holding("AsJh", "Ad7c2h").better_kickers(),
        Some(ranks("KQ"))
    );
    assert_eq!(holding("AsKh", "Ad7c2h").better_kickers(), Some(ranks("")));
    assert_eq!(holding("KsJh", "Ad7c2h").better_kickers(), None);
}

#[test]
fn straight_outs_keep_to_the_cards_that_may_play() {
    let outs = |hole, board, game: Game| holding(hole, board).straight_outs(game.rules());

    assert_eq!(outs("9s8h", "7d6cKh", Game::Holdem), ranks("T5"));
    // A ten or a five gives everyone a straight, so neither is an out for these cards.
    assert_eq!(outs("AsAh", "9d8c7h6s", Game::Holdem), ranks(""));
    assert_eq!(outs("Ts9s8h5h", "7d6cKh", Game::Omaha), ranks("T9854"));
    // One hole card is enough in hold'em, and not in Omaha.
    assert_eq!(outs("9sKh", "8d7c6h", Game::Holdem), ranks("T5"));
    assert_eq!(outs("9sKhKdKc", "8d7c6h", Game::Omaha), ranks(""));
    assert_eq!(outs("9s8h7d", "6cKhKd", Game::Holdem3), ranks("T5"));
    assert_eq!(outs("As6h", "7d8cKh", Game::ShortDeck), ranks("9"));
    assert_eq!(outs("9s6h", "7d8cKh", Game::ShortDeck), ranks("AT"));
}

#[test]
fn the_highest_straight_is_one_that_no_two_cards_top() {
    assert!(holding("JsTh", "9d8c7h").has_highest_straight());
    assert!(!holding("6s5h", "9d8c7h").has_highest_straight());
    // After a jack, `KQ` would make a higher straight than ours.
    assert_eq!(holding("8s7h", "Td9c2h").nut_straight_outs(), ranks("6"));
    assert_eq!(holding("JsTh", "9d8c7h").nut_straight_outs(), ranks(""));
}

#[test]
fn flush_draws_keep_to_the_cards_that_may_play() {
    let draws = |hole, board, making| holding(hole, board).has_flush_draw(making);

    assert!(draws("As2h", "Ks9s7s", Making::AnyFive));
    assert!(!draws("Ah2h", "Ks9s7s3s", Making::AnyFive));
    assert!(draws("AsQs3s2h", "Ks9s7d", Making::TwoFromHole));
    assert!(!draws("AsQh3h2h", "Ks9s7s", Making::TwoFromHole));
    assert!(draws("AsQs3s", "Ks9d7d", Making::ThreeFromHole));
}

#[test]
fn better_flush_cards_leave_out_the_board() {
    let suit = holding("Js2s", "As9s7d").longest_suit();
    assert_eq!(suit.length(), 4);
    assert_eq!(suit.hole_cards(), 2);
    assert_eq!(suit.better_cards(), Some(2));

    assert_eq!(
        holding("Ks2h", "As9s7s").longest_suit().better_cards(),
        Some(0)
    );
    assert_eq!(
        holding("Kh2h", "As9s7s").longest_suit().better_cards(),
        None
    );
}

#[test]
fn the_nuts_allow_for_blockers_and_ties() {
    assert!(holding("KhKd", "Ks9s7d").has_nuts());
    assert!(!holding("9h9d", "Ks9s7d").has_nuts());
    // Our king leaves nobody quad kings, and another `K7` only ties.
    assert!(holding("Kh7h", "KsKd7d").has_nuts());
    assert!(holding("3h2d", "AsKsQsJsTs").has_nuts());
}

#[test]
fn made_classes_need_a_hole_card() {
    let examples = [
        ("9s8s", "7s6s5s", "straight flush"),
        ("7h2c", "7s7d7c", "quads"),
        ("2h2c", "7s7d7c", "full house"),
        ("7h7c", "Ks7d2c", "set"),
        ("Kh2c", "KsKd7c", "trips"),
        ("Kh7h", "Ks7d2c", "two pair"),
        ("AhAc", "KsKd7c", "overpair"),
        ("Kh3h", "Ks7d2c", "top pair"),
        ("Ah7h", "KsKd7c", "middle pair"),
        ("9h9c", "Ks7d2c", "middle pair"),
        ("6h6c", "Ks7d2c", "weak pair"),
        ("AhQh", "KsKd7c", "nothing"),
        ("Ah2c", "7s7d7c7hKd", "nothing"),
    ];
    for (hole, board, class) in examples {
        assert_classes(Game::Holdem, hole, board, &[class]);
    }
}

#[test]
fn draws_must_improve_the_hand_and_have_a_card_to_come() {
    let holdem = |hole, board, expected| assert_classes(Game::Holdem, hole, board, expected);

    holdem("9h8h", "7h6h5c", &["straight", "flush draw"]);
    holdem(
        "9h8h",
        "7h6hKc",
        &["nothing", "flush draw", "open-ended", "combo draw"],
    );
    holdem("9h8h", "7h6hKc2d2s", &["nothing"]);
    holdem("9h8c", "Jh7d5s", &["nothing", "open-ended"]);
    holdem("9h8c", "9d6s5h", &["top pair", "gutshot", "pair and draw"]);
}

#[test]
fn omaha_plays_two_hole_cards() {
    let omaha = |hole, board, expected| assert_classes(Game::Omaha, hole, board, expected);

    omaha("Ts9s8h5h", "7d6cKh", &["nothing", "wrap"]);
    omaha("AsAhAdAc", "Ks7d2c", &["overpair"]);
    omaha("AsQh8h8d", "Ks9s7s4s2d", &["weak pair"]);
}

#[test]
fn lows_are_made_or_drawn_to() {
    let low_class = |hole, board| {
        classes(Game::Omaha8, hole, board).find(|class| class.role(Game::Omaha8) == ClassRole::Low)
    };

    assert_eq!(low_class("As2sKhKd", "8d7c3h"), Some(HandClass::NutLow));
    assert_eq!(low_class("As4sKhKd", "8d7c3h"), Some(HandClass::OtherLow));
    assert_eq!(low_class("As3sQhQd", "2d7cKh"), Some(HandClass::NutLowDraw));
    assert_eq!(
        low_class("As4sQhQd", "2d7cKh"),
        Some(HandClass::OtherLowDraw)
    );
    // One low card on the flop needs two more, and after the river there are none.
    assert_eq!(low_class("As2sQhQd", "9d7cKh"), None);
    assert_eq!(low_class("As3sQhQd", "2d7cKhTs9s"), None);
}

#[test]
fn each_game_has_its_own_classes() {
    let plain_classes = |game| {
        let classes = HandClass::of_game(game);
        classes.filter(|class| !class.role(game).is_finer()).count()
    };

    // Thirteen made classes and five draws, then the wrap, then four lows.
    assert_eq!(plain_classes(Game::Holdem), 18);
    assert_eq!(plain_classes(Game::Holdem3), 19);
    assert_eq!(plain_classes(Game::Omaha), 19);
    assert_eq!(plain_classes(Game::Omaha8), 23);
}

#[test]
fn finer_classes_say_which_part_of_a_class_a_hand_is_in() {
    let examples = [
        ("AsQh", "AdKc2h", HandClass::TopKicker),
        ("AsTh", "AdKc2h", HandClass::GoodKicker),
        ("As9h", "AdKc2h", HandClass::WeakKicker),
        ("Ks2s", "As9s7s", HandClass::NutFlush),
        ("Qs2s", "As9s7d", HandClass::SecondNutFlushDraw),
        ("As2h", "Ks9s7d", HandClass::NutFlushBlocker),
        ("7s7h", "Ks9s7d2c", HandClass::MiddleSet),
        ("QsJh", "9d4c2h", HandClass::BackdoorStraightDraw),
    ];
    for (hole, board, class) in examples {
        let mut found = classes(Game::Holdem, hole, board);
        assert!(found.any(|held| held == class), "{hole} on {board}");
    }
}

#[test]
fn a_stud_low_goes_by_its_highest_card() {
    assert_classes(Game::Razz, "As2h3d", "", &["nothing", "low draw 5"]);
    assert_classes(Game::Razz, "AsAh3d", "", &["pair"]);
    assert_classes(
        Game::Razz,
        "Ks7h4d3c2c",
        "",
        &["nothing", "low K", "low draw 7"],
    );
    assert_classes(Game::Stud8, "Ks7h4d3c2c", "", &["nothing", "low draw 7"]);
    assert_classes(Game::Stud8, "6s5h4d3c2c", "", &["straight", "low 6"]);
    assert_classes(
        Game::Stud,
        "9h8h7h6h",
        "",
        &["nothing", "flush draw", "open-ended", "combo draw"],
    );
}

#[test]
fn a_flop_has_one_texture_in_each_group() {
    let names = |flop, game| -> Vec<String> {
        let textures = FlopTexture::all_of(cards(flop), game);
        textures.into_iter().map(FlopTexture::name).collect()
    };
    assert_eq!(
        names("Ks7s2d", Game::Holdem),
        ["two-tone", "unpaired", "king-high", "no straight possible"]
    );
    assert_eq!(
        names("As5d3c", Game::Omaha8),
        [
            "rainbow",
            "unpaired",
            "ace-high",
            "straight possible",
            "3 low cards"
        ]
    );
    assert_eq!(names("7s7d9c", Game::Omaha8)[4], "1 low card");
}

#[test]
fn a_set_lists_its_classes_in_order() {
    let mut set = HandClassSet::of(HandClass::OtherLowDraw);
    set.insert(HandClass::StraightFlush);

    assert!(
        set.iter()
            .eq([HandClass::StraightFlush, HandClass::OtherLowDraw])
    );
    assert!(set.overlaps(HandClassSet::of(HandClass::OtherLowDraw)));
    assert!(!set.overlaps(HandClassSet::of(HandClass::Quads)));
    assert_eq!(HandClassSet::EMPTY.iter().count(), 0);
}
