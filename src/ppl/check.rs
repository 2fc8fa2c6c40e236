//! The faults that show only in a whole program: calls that go round in a circle, or too deep.
//!
//! The check walks depth first from each function through those that it calls, and keeps the path
//! that led there. Meeting a function that is on the path is a circle. A function's *height* is the
//! number of functions in its longest chain of calls, and is worked out only once. If `f$a` calls
//! `f$b` and `f$c`, and `f$b` calls `f$c`, then the heights are 3, 2 and 1.
//!
//! On the way back, each function takes on the needs of those that it calls. So if `f$c` looks at
//! the board, all three do.

use super::program::{Function, FunctionId, Program};
use crate::error::{Error, Result};
use crate::{limits, text};

/// Characters of a circle of calls that the error repeats.
const QUOTED: usize = 200;

/// Checks the calls, and completes the needs of every function.
/// An error is at the header of the first function that leads to the fault.
pub fn check_calls(program: &mut Program) -> Result<()> {
    let function_count = program.functions.len();
    let mut walk = CallWalk {
        functions: &mut program.functions,
        path: Vec::new(),
        heights: vec![None; function_count],
    };

    for index in 0..function_count {
        if let Err(error) = walk.height(FunctionId(index)) {
            return Err(error.or_at(walk.functions[index].header.clone()));
        }
    }
    Ok(())
}

struct CallWalk<'a> {
    functions: &'a mut [Function],
    /// The callers that led to the function at hand.
    path: Vec<FunctionId>,
    /// By function, once it is known.
    heights: Vec<Option<usize>>,
}

impl CallWalk<'_> {
    fn height(&mut self, function: FunctionId) -> Result<usize> {
        if let Some(height) = self.heights[function.0] {
            return Ok(height);
        }
        if let Some(start) = self.path.iter().position(|&caller| caller == function) {
            return Err(self.circle_from(start));
        }
        // This bounds the walk's own recursion, before any height is known.
        if self.path.len() >= limits::NESTING {
            return Err(too_deep());
        }

        self.path.push(function);
        let mut height = 1;
        for called in self.functions[function.0].calls.clone() {
            height = height.max(1 + self.height(called)?);
            let needs = self.functions[called.0].needs;
            self.functions[function.0].needs.add(needs);
        }
        self.path.pop();

        if height > limits::NESTING {
            return Err(too_deep());
        }
        self.heights[function.0] = Some(height);
        Ok(height)
    }

    /// The error for a path whose last function calls the one at `start`.
    fn circle_from(&self, start: usize) -> Error {
        let mut names: Vec<&str> = self.path[start..]
            .iter()
            .map(|caller| self.functions[caller.0].name.as_str())
            .collect();
        names.push(names[0]);

        let circle = text::shortened(&names.join(" calls "), QUOTED);
        Error::input(format!("a function may not call itself: {circle}"))
    }
}

fn too_deep() -> Error {
    Error::input(format!(
        "functions call each other more than {} deep from here",
        limits::NESTING
    ))
}
