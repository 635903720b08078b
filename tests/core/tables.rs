//! Tables, and boards in marks of their own.

use proptest::prelude::*;
use rookery::formats::reader::{Event, Reader};
use rookery::{Board, count, count_all, read};

use crate::data;
use crate::reading::summary;
use crate::testing::{boards, seeded};

#[test]
fn the_files_that_people_have_give_the_expected_counts_and_notices() {
    let rows = data::table("inputs/new/expected.tsv");
    assert_eq!(rows.len(), 14);
    for row in rows {
        let [file, option, output, say] = &row[..] else { panic!("{row:?}") };
        let result = read(std::fs::read(data::path(&format!("inputs/new/{file}"))).unwrap());
        if say == "line 4 is the one at fault" {
            assert_eq!(result.unwrap_err().line(), 4);
            continue;
        }
        let input = result.unwrap();
        let counts = input.cases.iter().flat_map(|case| match option.as_str() {
            "--all" => count_all(&case.board).unwrap(),
            _ => vec![count(&case.board, case.k.unwrap()).unwrap()],
        });
        assert_eq!(
            &counts.map(|count| count.to_string()).collect::<Vec<_>>().join(" "),
            output,
            "{file}"
        );
        let wanted: &[&str] = match say.as_str() {
            "" => &[],
            "the labels were left out" => {
                &["left out the column labels", "left out the column of labels"]
            }
            "x was read as a tile; books often mean the opposite" => {
                &["x is a tile", "the opposite"]
            }
            "the empty row was left out" => &["line 2: left out an empty row"],
            "the empty column was left out" => &["left out an empty column"],
            _ => panic!("no expectation for {say}"),
        };
        let said: String = input.notices.iter().map(ToString::to_string).collect();
        assert!(wanted.iter().all(|words| said.contains(words)), "{file}: {said}");
    }
}

#[test]
fn tables_are_read_without_what_is_around_them() {
    for (text, expected) in [
        ("1,,1\n1,1,", "#.#/##."),
        ("#\t\n\t#", "#./.#"),
        ("1\t1\n1\t", "##/#."),
        ("1\n1\t1", "#./##"),
        ("Rota,,\n,,\nWho,Mon,Tue\n\"Lee, Ann\",Yes,no\n\"Bob\nJr\",NO,YES", "#./.#"),
        ("姓名;甲;乙\n张三;√;×\n李四;×;√", "#./.#"),
        (",a,b,c\nAnn,,,\nBob,X,x,\nCy,,,", ".../##./..."),
        ("who,x,y,z\nAnn,x,,x\nBob,,x,", "#.#/.#."),
        ("x,y\n1,0\n0,1", "#./.#"),
        (",0,1\n0,1,1\n1,0,1", "##/.#"),
        ("id,a,b\n1,True,false\n2,false,True", "#./.#"),
        (",a,b,Total\nAnn,1,0,1\nBob,0,1,1\nTotal,1,1,2", "#./.#"),
        ("a,b,Notes\n1,0,new\n0,1,", "#./.#"),
        ("| | a | b |\n|-|-|-|\n| Ann | ✔️ | |\n| Bob | | ✅ |", "#./.#"),
        ("x,y\n0,0\n1,0", "../#."),
        ("A,B\n0,0,0,1\nyes, that is all", "...#"),
        ("1 1\n1\t\n1 1\n0\t", "# 1, . 1"),
        ("1E+00,0\n0,1.0", "#./.#"),
        ("board = np.array([[1, 0],\n [0, 1]], dtype=int)", "#./.#"),
    ] {
        assert_eq!(summary(text), expected, "{text:?}");
    }
}

#[test]
fn odd_labels_and_extras_cost_no_row_and_add_none() {
    for (text, expected) in [
        ("Task,A,B,C\nDesign,1,,1\nOutput,1,,\nInput,,1,1", "#.#/#../.##"),
        (",A,B\nAnn,1,\nBob,,1\nGrand Total,1,1", "#./.#"),
        (",A,B,Count\nAnn,1,,1\nBob,,1,1\n合计：,1,1,2", "#./.#"),
        ("Name\tA\tB\nAnn\tx\t\nBob // temp\tx\tx", "#./##"),
        ("Name,A,B,Note\nAnn [HR],x,,(new)\nBob,x,x,", "#./##"),
        ("Name,A,B,,Key\nAnn,x,,,x\nBob,x,x,,", "#./##"),
        ("Team,Name,A,B,C,Notes\nKitchen,Ann,x,,,new\n,Bob,,x,x,\nBar,Cy,x,x,,", "#../.##/##."),
        ("任务,甲,乙\n扫地、拖地,√,\n倒垃圾,√,√", "#./##"),
        ("1、0\n1、1\n0、1", "#./##/.#"),
        ("1,0,1;\n0,1,1;", "#.#/.##"),
        ("输入\n其中\n#\n表示棋盘\n输出\n方案\n样例输入一\n1 1\n#\n-1 -1", "# 1"),
        ("1321\n输入 #1复制运行\n1 1\n#\n-1 -1", "# 1"),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
    for (text, line) in [
        (",A,B\nAnn,yes,maybe\nBob,no,maybe\nCy,yes,yes", 2),
        ("1,0,1\n0,1,1\n1,1,0\n1,1,0,1", 4),
        ("1\t0\t1\n0\t1\n1\t1\t0", 2),
        ("No, no, I meant Tuesday", 1),
    ] {
        assert_eq!(read(text).map_err(|error| error.line()).err(), Some(line), "{text}");
    }
}

#[test]
fn what_could_be_cells_is_not_dropped_and_what_is_doubtful_is_not_taken_in() {
    const TOP: &str = "Name,Mon,Tue,Wed\nAnn,x,,x\nBob,,x,x\nCy,x,x,\n";
    for (rest, expected) in [
        (",,,\nLegend,x,can work,", "#.#/.##/##."),
        (",,,\nUpdated in May,,,", "#.#/.##/##."),
        ("Updated in May", "#.#/.##/##."),
        ("Covered,2,2,2", "#.#/.##/##."),
        (",,,\nDi,x,x,", "#.#/.##/##./##."),
        ("Di,x\nEd,,x", "#.#/.##/##./#../.#."),
        ("Key:,x,,", "line 5: the row “Key:” could be cells, or could be a key"),
        (",,,\nCan work,x,,", "line 6: the row “Can work” could be cells, or could be a key"),
        ("\n,x,,", "line 6: the row “x” could be cells, or could be a key"),
        ("Di,off,off,off", "line 5: expected x for a tile or 0 for a hole, but found “off”"),
        ("Di,,sick,", "line 5: expected x for a tile or 0 for a hole, but found “sick”"),
        (",,,\nDi,ok,,ok", "line 6: expected x"),
    ] {
        let found = summary(format!("{TOP}{rest}"));
        assert!(
            found == expected || (expected.starts_with("line") && found.starts_with(expected)),
            "{rest}: {found}"
        );
    }
    for (text, expected) in [
        ("Name,Team,A,B\nAnn,Kitchen,x,\nBob,Kitchen,,x", "#./.#"),
        ("Name,Age,A,B,Phone\nAnn,20,x,,555-1\nBob,20,,x,555-2", "#./.#"),
        ("No.,Name,A,B\n3,Ann,1,0\n1,Bob,1,1\n2,Cy,0,1", "#./##/.#"),
        ("Id,A,B\n-,-,-\n17,1,-\n12,1,1", "#./##"),
        (",A,B\nX,x,\nY,x,x\nZ,,x", "#./##/.#"),
        ("Name,X,Y\nAnn,x,\nBob,x,x", "#./##"),
        (",3,2,1\n2,1,0,1\n1,0,1,1", "#.#/.##"),
        (",A,B,Row total\nAnn,1,0,1\nBob,0,1,1", "#./.#"),
        (",A,B,Shifts\nAnn,x,x,2\nBob,,x,1\nAll,1,2,3", "##/.#"),
        (",A,Count\nAnn,x,x\nBob,,x", "##/.#"),
        (",A,B\nAnn,1,0\nBob,0,1\nCy,1,1", "#./.#/##"),
        (",A,,B,C\nAnn,x,,x,\nBob,,,x,x", "##./.##"),
        (",A,B,,,\nAnn,x,,,x,can work\nBob,x,x,,,", "#./##"),
        ("任务,甲,乙\n扫地，拖地,√,\n倒垃圾，√,√", "#./##"),
        ("Rota\n1\t\t\n1\t1\t\n1\t1\t1", "#../##./###"),
        ("Rota for May\n\n1\t\t\n1\t1\t\n1\t1\t1", "#../##./###"),
        ("     Mon  Tue\nAnn    1    0\nBob    1    1", "#./##"),
        ("   0  1\n0  1  0\n1  1  1", "#./##"),
        ("grid = [[True, False],\n [True, True]]", "#./##"),
        ("1,00\t0,00\n1,00\t1,00", "#./##"),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
    for (text, line) in [
        ("Name,Mon,Tue\nAnn,ok,x\nBob,,x\nCy,,", 2),
        ("Name,Mon,Tue\nAnn,1,0\nBob,2,1", 3),
        ("Name,Mon,Tue\nAnn,x,ok\nBob,x,ok", 2),
        ("Name,Mon,Tue\nAnn,NA,NA\nBob,1,0\nCy,0,1", 2),
        ("Name,Mon,Tue\nAnn,1,2\nBob,1,0\nCy,0,1", 2),
        ("Name,Mon,Tue\nAnn,sick,off\nBob,x,\nCy,x,x", 2),
        ("Ann,x,off,off\nBob,,x,x\nCy,x,x,", 1),
        ("Ann,off,off\nBob,,x\nCy,x,x", 1),
        ("Mon,Tue\n1,0\n0,1\nok,1", 4),
        (",A,B,C\nAnn,1,0,0\nBob,0,1,0\nCy,0,0,1\nCovered,1,1,1", 5),
        (",A,B,C,Load\nAnn,1,0,0,1\nBob,0,1,0,1\nCy,0,0,1,1", 1),
        (",A,B\nAnn,1,0\nBob,0,1\n,1,1", 4),
        (",A,B\nAnn,1,0\nSubtotal,1,0\nBob,0,1", 3),
        ("1 0 1\n0 1 0 1\n1 1 0 0", 1),
        ("1,0;1,0", 1),
    ] {
        assert_eq!(read(text).map_err(|error| error.line()).err(), Some(line), "{text}");
    }
}

#[test]
fn a_label_alone_neither_drops_cells_nor_makes_them() {
    for (text, expected) in [
        ("Name,Notes,Chair,Timer/Ann,1,0,1/Bob,0,1,1/Cy,1,1,0", "#.#/.##/##."),
        ("Name,Count,Chair/Ann,1,0/Bob,1,1", "#./##"),
        ("Name,Chair,Count/Ann,1,0/Bob,1,1", "#./##"),
        ("job,A,B,All/Ann,1,0,1/Bob,0,1,1/All,1,1,2", "#./.#"),
        (",A,B/Ann,1,0/Bob,0,1/**Total**,1,1", "#./.#"),
        (",A,B,合 计/甲,1,0,1/乙,0,1,1", "#./.#"),
    ] {
        assert_eq!(summary(text.replace('/', "\n")), expected, "{text}");
    }
    for (text, line) in [
        (",A,B/Ann,1,1/Sum,1,0", 3),
        ("Name,Total shifts,A,B/Ann,1,1,0/Bob,1,0,1", 1),
        (",A,B/Total staff,1,1/Ann,1,0/Bob,0,1", 2),
        (",A,B/Ann,1,0/Team 1 total,1,0/Bob,0,1/Team 2 total,0,1", 3),
        (",A,B,C/Ann,1,0,1/Bob,0,1,1/,,,/Key (free or busy),1,0,", 5),
        (",A,B/Ann,x,/Bob,x,x/Key: available,x,", 4),
        ("Key,x,,/,,,/Ann,x,,x/Bob,,x,x", 1),
        ("Ann,yes,maybe,sick/Bob,no,yes,yes/Cy,yes,yes,no", 1),
        ("Ann,x,y,/Bob,,x,x/Cy,x,x,", 1),
        ("Name,Mon,Tue,Wed/Ann,x,x,x?/Bob,,x,(x)/Cy,x,,", 2),
        ("Name,Mon,Tue,Wed/Ann,?,1,1/Bob,,0,1/Cy,,1,0", 2),
    ] {
        let error = read(text.replace('/', "\n")).err();
        assert_eq!(error.map(|error| error.line()), Some(line), "{text}");
    }
}

/// The boards of `text` with this `tile`, or the error.
fn with_tile(text: &str, tile: char) -> String {
    let mut boards = Vec::new();
    for event in Reader::new(text.bytes(), Some(tile)) {
        match event {
            Ok(Event::Case(case)) => boards.push(case.board.spelled('#', '.', '/')),
            Ok(_) => {}
            Err(error) => return error.to_string(),
        }
    }
    boards.join(", ")
}

#[test]
fn a_board_in_unfamiliar_marks_is_refused_until_its_tile_is_named() {
    for (text, tile, expected) in [
        ("..*\n*..", '.', "##./.##"),
        ("..*\n*..", '*', "..#/#.."),
        ("Puzzle of the week\n* . .\n. . *", '.', ".##/##."),
        ("2 1\n.X\n..\n1 1\nX\n-1 -1", '.', "#./##, ."),
        ("2 1\nOX\nOO\n-1 -1", 'O', "#./##"),
        ("□■\n□□", '□', "#./##"),
        ("1.1\n.11", '1', "#.#/.##"),
        (",A,B\nC,O,X\nD,O,O", 'O', "#./##"),
        ("Name\tMon\tTue\nAnn\t●\t\nBob\t●\t●", '●', "#./##"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.marks().contains(&tile), "{text}: {error}");
        assert!(error.to_string().ends_with("with --tile"), "{text}: {error}");
        assert_eq!(with_tile(text, tile), expected, "{text}");
    }
    for (text, tile, expected) in [
        ("#.\n##", '.', ".#/.."),
        ("1 0\n1 1", '0', ".#/.."),
        ("2 1\n10\n11", '0', ".#/.."),
        ("..*\n.#.", '.', "line 2: expected the tile “.” and one other mark"),
        ("2 1 #. .#", '.', "line 1: "),
        ("#.\n.#", 'O', "line 1: "),
        ("1 0\n1 1", 'O', "line 1: "),
        (",A,B\nAnn,O,\nBob,O,O", 'o', "line "),
    ] {
        assert!(with_tile(text, tile).starts_with(expected), "{text}: {}", with_tile(text, tile));
    }
    for text in ["#x#\n#.#", "##\n###", "only words", "1,0\n2,1\n2,0"] {
        assert_eq!(read(text).unwrap_err().marks(), [], "{text}");
    }
}

/// `board` as a table, with any of the things that people put around one.
fn dressed(board: &Board, [tile, hole]: [&str; 2], extras: [bool; 5]) -> Vec<Vec<String>> {
    let [has_title, has_numbers, has_notes, has_totals, has_key] = extras;
    let names = (0..board.columns()).map(|column| format!("Job {column}"));
    let mut rows = vec![["Name".to_owned()].into_iter().chain(names).collect::<Vec<_>>()];
    for (row, tiles) in board.tiles_by_row().iter().enumerate() {
        let cell = |column| if tiles.contains(column) { tile } else { hole }.to_owned();
        let label =
            if has_numbers { format!("{}", 900 - row * 7) } else { format!("Person {row}") };
        rows.push([label].into_iter().chain((0..board.columns()).map(cell)).collect());
    }
    if has_notes {
        rows.iter_mut().for_each(|row| row.push(String::new()));
        rows[0][board.columns() + 1] = "Notes".into();
        rows[1][board.columns() + 1] = "new".into();
    }
    if has_totals {
        let by_column = board.transposed();
        let sums = by_column.tiles_by_row().iter().map(|tiles| tiles.len().to_string());
        rows.push(["Total".to_owned()].into_iter().chain(sums).collect());
    }
    if has_key {
        rows.extend([vec![String::new(); 2], vec!["Key".into(), tile.into()]]);
    }
    if has_title {
        rows.insert(0, vec!["Rota for May".into()]);
    }
    rows
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_table_gives_its_own_board_or_is_refused_and_a_stray_word_is_never_passed_over(
        board in boards(6).prop_filter("it has tiles", |board| board.tiles().count() > 1),
        marks in prop::sample::select(&[["x", ""], ["1", "0"], ["1", ""], ["✓", "✗"], ["yes", "no"]]),
        extras in any::<[bool; 5]>(),
        delimiter in "[,;\t]",
        stray in any::<prop::sample::Index>(),
    ) {
        let written = |rows: &[Vec<String>]| {
            rows.iter().map(|row| row.join(&delimiter) + "\n").collect::<String>()
        };
        let mut rows = dressed(&board, marks, extras);
        match written(&rows).parse::<Board>() {
            Ok(found) => prop_assert_eq!(found, board.clone(), "{}", written(&rows)),
            Err(error) => {
                prop_assert!(error.to_string().contains("the sums"), "{}{}", written(&rows), error)
            }
        }
        // Under a header of one name, any lone word is as good a header.
        prop_assume!(board.columns() > 1);
        let square = *stray.get(&Vec::from_iter(board.squares()));
        rows[square.row + 1 + usize::from(extras[0])][square.column + 1] = "ok".into();
        prop_assert!(read(written(&rows)).is_err(), "{}", written(&rows));
    }
}
