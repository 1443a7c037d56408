//! One side of `cargo xtask bench release`, which builds this against two versions of the engine.
//! So it uses only what the last release has.
//!
//! Its arguments are the columns, rows, line length and threads. It answers each line with one of numbers:
//!
//! | Line | Answer |
//! |---|---|
//! | `score NODES COLUMN...` | The bounds that so many nodes prove, the nodes spent, and nanoseconds |
//! | `move MILLISECONDS COLUMN...` | The number of `perfect`'s column |

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, io};

use c4_ai::{Limits, Perfect, Player, Solver};
use c4_core::{Column, Position, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let sizes = env::args().skip(1).map(|size| size.parse()).collect::<Result<Vec<_>, _>>()?;
    let [cols, rows, connect, threads] = sizes[..] else {
        return Err("expected COLS ROWS CONNECT THREADS".into());
    };
    let settings = Solver::builder().table_mb(64).threads(threads).book(false);
    let (mut solver, mut player) =
        (settings.clone().build()?, Perfect::with_solver(settings.build()?, 1));
    for line in io::stdin().lines() {
        let line = line?;
        let mut words = line.split_whitespace();
        let (command, limit) = (words.next(), words.next().ok_or("expected a limit")?.parse()?);
        let mut position = Position::new(Rules::new(cols, rows, connect)?);
        for word in words {
            position.play(Column::from_number(word.parse()?).ok_or("no such column")?)?;
        }
        if command == Some("move") {
            let limits = Limits::none().with_time(Duration::from_millis(limit));
            println!("{}", player.choose(&position, &limits)?.column());
        } else {
            let (nodes, start) = (solver.nodes(), Instant::now());
            let bounds = solver.score(&position, &Limits::none().with_nodes(limit))?;
            let (lower, upper, time) =
                (bounds.lower().get(), bounds.upper().get(), start.elapsed());
            println!("{lower} {upper} {} {}", solver.nodes() - nodes, time.as_nanos());
        }
    }
    Ok(())
}
