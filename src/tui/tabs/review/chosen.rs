//! The hands that the fields choose. Choosing among a million takes a moment, so it is done once for
//! each report and choice, and not for each frame.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use crate::questions::review::{HandSelection, Review, ReviewTotal, ReviewedHand};
use crate::request::Findings;
use crate::tui::tabs::view::ViewContext;

pub fn review<'a>(context: &ViewContext<'a>) -> Option<&'a Review> {
    match context.findings()? {
        Findings::Review(review) => Some(review),
        _ => None,
    }
}

/// Something worked out from the chosen hands.
pub struct Remembered<T>(RefCell<Option<Memo<T>>>);

struct Memo<T> {
    hands: Weak<Vec<ReviewedHand>>,
    selection: HandSelection,
    value: Rc<T>,
}

impl<T> Default for Remembered<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T> Remembered<T> {
    fn get(
        &self,
        review: &Review,
        selection: HandSelection,
        work_out: impl FnOnce() -> T,
    ) -> Rc<T> {
        let hands = Arc::downgrade(&review.hands);
        let mut memory = self.0.borrow_mut();
        memory.take_if(|known| !known.hands.ptr_eq(&hands) || known.selection != selection);
        let known = memory.get_or_insert_with(|| Memo {
            hands,
            selection,
            value: Rc::new(work_out()),
        });
        Rc::clone(&known.value)
    }
}

impl Remembered<Vec<usize>> {
    /// The places of the chosen hands among all, in the chosen order.
    pub fn places(&self, review: &Review, selection: HandSelection) -> Rc<Vec<usize>> {
        self.get(review, selection, || {
            let hands = &review.hands;
            let mut places: Vec<usize> = (0..hands.len())
                .filter(|&place| selection.admits(&hands[place]))
                .collect();
            places.sort_by_cached_key(|&place| selection.sort_key(&hands[place]));
            places
        })
    }
}

impl Remembered<Vec<ReviewTotal>> {
    /// While the files are still being read, these are of all the hands so far.
    pub fn totals(&self, review: &Review, selection: HandSelection) -> Rc<Vec<ReviewTotal>> {
        self.get(review, selection, || {
            if review.hands.is_empty() {
                return review.totals.clone();
            }
            ReviewTotal::of(review.hands.iter().filter(|hand| selection.admits(hand)))
        })
    }
}
