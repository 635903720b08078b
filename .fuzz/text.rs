//! Any bytes are read or refused, and what is read survives being written out again.

#![no_main]

use rookery::formats::export::judge_case;
use rookery::formats::reader::{Reader, read_paced};
use rookery::job::finish;
use rookery::teach::judge::Output;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Output::read(&String::from_utf8_lossy(bytes), &["2".to_owned(), "1".to_owned()]);
    // The page reads a text as the program reads its bytes, unless zeros make those look like UTF-16.
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains('\0')
    {
        let (input, error) = finish(async |pace| read_paced(text, None, pace).await);
        match (error, rookery::read(bytes)) {
            // The program stops at an error, and so has seen less when it asks about the marks.
            (Some(page), Err(program)) if page.marks() != program.marks() => {
                assert_eq!(page.line(), program.line());
            }
            (error, program) => {
                assert_eq!(error.map_or(Ok(input.cases), Err), program.map(|input| input.cases));
            }
        }
    }
    // Any mark may be named as the tile.
    if let Some(&tile) = bytes.first() {
        Reader::new(bytes.iter().copied(), Some(tile.into())).for_each(drop);
    }
    match rookery::read(bytes) {
        Err(error) => assert!(error.line() >= 1 && !error.to_string().is_empty()),
        Ok(input) => {
            for case in input.cases {
                let k = case.k.unwrap_or(1);
                let again = rookery::read(judge_case(&case.board, k)).unwrap().cases.remove(0);
                assert!(again.k == Some(k) && again.board.tiles().eq(case.board.tiles()));
            }
        }
    }
});
