//! Evolving an ordering of starting hands, by their profit against the hands that are good so far.
//!
//! Every hand that plays pays one chip, and the pot is shown down with no betting. One opponent
//! always plays. The others play only *good* hands, which at first are all of them. After each
//! round, the good hands are those that made a profit in it. So `K7o` is good in the first round,
//! against anything, and drops out once its opponents no longer play rubbish. The last round's
//! profits give the order.
//!
//! A table is dealt without the hand under test. Any cards that are left over are as fair a hand as
//! any others, so one table serves every hand that can be made from a few *spare* cards. Twelve
//! spare cards make 66 hold'em hands.

mod rounds;
mod sorted_cards;
mod tables;

pub use rounds::Evolution;
