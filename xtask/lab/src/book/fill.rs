//! Solving the positions of ply 12 that have no score yet.

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use c4_ai::Solver;
use c4_ai::lab::Scorer;

use super::leaves::Leaf;
use super::scores::ScoreFile;

/// A thread takes this many neighbouring positions at a time.
const BATCH: usize = 256;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(60);

/// Gives every one of `leaves` a score, and saves the file now and then.
pub(super) fn fill(
    file: &mut ScoreFile,
    leaves: &[Leaf],
    solver: &mut Solver,
) -> anyhow::Result<()> {
    let missing: Vec<_> =
        leaves.iter().copied().filter(|leaf| file.get(&leaf.position()).is_none()).collect();
    let batches = Mutex::new(missing.chunks(BATCH));
    let next_batch = || batches.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel::<Vec<_>>();
        for mut scorer in Scorer::split(solver) {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut solve = |&leaf: &Leaf| (leaf, scorer.score(&leaf.position()));
                std::iter::from_fn(next_batch)
                    .try_for_each(|batch| sender.send(batch.iter().map(&mut solve).collect()))
            });
        }
        drop(sender);
        let mut known = leaves.len() - missing.len();
        let (mut saved, mut solved, mut nodes) = (Instant::now(), 0, 0);
        for (leaf, (score, cost)) in results.into_iter().flatten() {
            file.insert(&leaf.position(), score);
            known += 1;
            solved += 1;
            nodes += cost;
            if saved.elapsed() > CHECKPOINT_INTERVAL || known == leaves.len() {
                file.save()?;
                eprintln!(
                    "ply 12: {known} of {} ({:.2}%), {:.0} a second at {} nodes each",
                    leaves.len(),
                    100.0 * known as f64 / leaves.len() as f64,
                    solved as f64 / saved.elapsed().as_secs_f64(),
                    nodes / solved,
                );
                (saved, solved, nodes) = (Instant::now(), 0, 0);
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use c4_ai::{Limits, Score};
    use c4_core::Game;

    use super::*;
    use crate::book::leaves::leaves;

    #[test]
    fn a_build_carries_on_from_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let open = || ScoreFile::open(folder.path().join("scores.bin")).unwrap();
        let opening: Game = "4445555422".parse().unwrap();
        let leaves = leaves(opening.moves());
        assert_eq!(leaves.len(), 49);
        let mut solver = Solver::builder().table_mb(16).threads(2).book(false).build().unwrap();

        fill(&mut open(), &leaves[..20], &mut solver).unwrap();
        let mut file = open();
        assert_eq!(leaves.iter().filter_map(|leaf| file.get(&leaf.position())).count(), 20);
        assert_eq!(file.get(opening.position()), None);
        fill(&mut file, &leaves, &mut solver).unwrap();
        let solved = solver.score(opening.position(), &Limits::none()).unwrap();
        assert_eq!(open().get(opening.position()), solved.exact());

        // A wrong score that stays shows that nothing is solved twice.
        let (first, wrong) = (leaves[0].position(), Score::new(14));
        assert_ne!(file.get(&first), Some(wrong));
        file.insert(&first, wrong);
        fill(&mut file, &leaves, &mut solver).unwrap();
        assert_eq!(file.get(&first), Some(wrong));
    }
}
