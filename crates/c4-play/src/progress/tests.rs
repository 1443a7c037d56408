//! What is added to the progress, and what follows from it.

use super::*;

#[test]
fn an_import_hides_no_game_from_the_search_and_brings_back_no_solved_mistake() {
    let [early, late] = [1, 2].map(|second| Timestamp::constant(second, 0));
    let mistake: Game = "4455".parse().unwrap();
    let (mut here, mut there) = (Progress::default(), Progress::default());
    there.record(&ProgressUpdate::Examined(vec![late], vec![mistake.clone()]));
    let import = ProgressUpdate::Imported(there.into(), vec![late]);

    here.record(&import);
    assert_eq!([early, late].map(|time| here.has_examined(time)), [false, true]);
    assert_eq!(here.mistakes().len(), 1);
    here.record(&ProgressUpdate::DropMistake(mistake.clone().into()));
    here.record(&import);
    assert_eq!(here.mistakes(), []);
    here.record(&ProgressUpdate::Examined(vec![early], vec![mistake]));
    assert_eq!(here.mistakes().len(), 1, "one that is made again does come back");
}
