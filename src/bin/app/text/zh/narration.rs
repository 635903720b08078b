//! Chinese for what each step of a search did, and why.

use rookery::Piece;
use rookery::teach::search::listing::Style;
use rookery::teach::search::narration::{Figures, Narration, Shortage};
use rookery::teach::search::{Moment, Search, Stop, Strategy};

use super::piece::{name, rule};
use super::watch::{kind_name, line_name};
use crate::text::numbers::grouped;

pub fn narrate(search: &Search, moment: &Moment, style: Style) -> (&'static str, String) {
    let Figures { row, column, other_row, placed, left, ways } = search.figures(moment);
    let k = search.k();
    let piece = search.program().piece;
    let name = name(piece);
    let place = if piece == Piece::Rook { "放车。" } else { "放皇后。" };
    let has_counter = style == Style::Counter;
    let ways = grouped(&ways);
    let line = moment.callers.last().and_then(|caller| caller.line);
    let caller = match line.filter(|_| search.program().strategy == Strategy::FewestFirst) {
        Some(line) => format!("选择了{}的调用", line_name(line)),
        None => format!("第 {other_row} 行的调用"),
    };
    let taken = match (piece, search.program().has_regions) {
        (Piece::Rook, false) => "行和列",
        (Piece::Rook, true) => "行、列和区域",
        (Piece::Queen, false) => "行、列和斜线",
        (Piece::Queen, true) => "行、列、斜线和区域",
    };
    match search.narration(moment) {
        Narration::StartAnywhere => {
            ("开始。", format!("第一次调用开始，所有格子都可用，要放 {k} 个{name}。"))
        }
        Narration::CallAnywhere => (
            "调用。",
            format!("新的调用先数每条线上的可用格子，已放 {placed} 个{name}，还差 {left} 个。"),
        ),
        Narration::Choose { line, tiles, is_tied } => {
            let reason = if is_tied {
                "没有更少的，并列时取靠前者"
            } else {
                "比剩下的其他线都少"
            };
            (
                "选择。",
                format!(
                    "接下来决定{}：它有 {tiles} 个可用格子，{reason}。",
                    line_name(line).trim_end()
                ),
            )
        }
        Narration::PlaceOn => (
            place,
            format!(
                "第 {row} 行第 {column} 列可用，于是放一个{name}，它所在{taken}上的格子都不再可用。"
            ),
        ),
        Narration::LiftFrom => (
            "回溯。",
            format!("调用返回后，拿走第 {row} 行第 {column} 列的{name}，被它排除的格子重新可用。"),
        ),
        Narration::LeaveEmpty { line, had_tiles: true } => {
            ("跳过。", format!("{}的可用格子都试过了，现在让它空着。", line_name(line)))
        }
        Narration::LeaveEmpty { line, had_tiles: false } => {
            ("跳过。", format!("{}没有可用的格子，只能空着。", line_name(line)))
        }
        Narration::NoRoom(shortage) => ("死路。", no_room(shortage, &format!("{left} 个{name}"))),
        Narration::FoundFirst => (
            "找到了！",
            format!(
                "{k} 个{name}都已放好，这是一个方案。搜索到此为止，共调用 {} 次。",
                grouped(&moment.tally.calls)
            ),
        ),
        Narration::BlockedByRegion(region) => (
            "被挡住。",
            format!(
                "第 {row} 行第 {column} 列所在的列空闲，但第 {other_row} 行的{name}占着{}。",
                line_name(region)
            ),
        ),
        Narration::Start => ("开始。", format!("第一次调用从第 0 行开始，要放 {k} 个{name}。")),
        Narration::Call => (
            "调用。",
            format!("新的调用从第 {row} 行开始，已放 {placed} 个{name}，还差 {left} 个。"),
        ),
        Narration::CallBelowBoard => {
            ("调用。", format!("新的调用已越过最后一行，已放 {placed} 个{name}，还差 {left} 个。"))
        }
        Narration::Blocked => (
            "被挡住。",
            format!("第 {row} 行第 {column} 列是格子，但第 {other_row} 行的{name}占着这一列。"),
        ),
        Narration::BlockedDiagonally => (
            "被挡住。",
            format!("第 {row} 行第 {column} 列所在的列空闲，但它在第 {other_row} 行皇后的斜线上。"),
        ),
        Narration::Place if search.program().has_regions => (
            place,
            format!("第 {row} 行第 {column} 列不受攻击，于是放一个{name}，占用它的{taken}。"),
        ),
        Narration::Place if piece == Piece::Queen => (
            place,
            format!("第 {row} 行第 {column} 列不受攻击，于是放一个皇后，占用它的列和两条斜线。"),
        ),
        Narration::Place => (
            place,
            format!("第 {row} 行第 {column} 列是格子，且这一列空闲，于是放一个{name}并占用该列。"),
        ),
        Narration::PlaceFurther => (
            place,
            format!("从第 {other_row} 行起留空，把{name}放在第 {row} 行空闲的第 {column} 列。"),
        ),
        Narration::SkipFirst => {
            ("跳过。", format!("一行可以不放{name}，所以先让第 {row} 行空着。"))
        }
        Narration::SkipStuck => ("跳过。", format!("第 {row} 行没有可用的格子，只能空着。")),
        Narration::Skip => ("跳过。", format!("第 {row} 行可用的格子都试过了，现在让这一行空着。")),
        Narration::Undo if piece == Piece::Queen => (
            "回溯。",
            format!("调用返回后，拿走第 {row} 行的皇后，第 {column} 列和两条斜线重新空闲。"),
        ),
        Narration::Undo => {
            ("回溯。", format!("调用返回后，拿走第 {row} 行的{name}，第 {column} 列重新空闲。"))
        }
        Narration::Found if has_counter => {
            ("找到了！", format!("{k} 个{name}都已放好，这是一个方案，计数器加 1。"))
        }
        Narration::Found if k == 0 => {
            ("找到了！", format!("没有{name}要放，空棋盘本身算一个方案。"))
        }
        Narration::Found => {
            ("找到了！", format!("{k} 个{name}都已放好，任意两个{}，这是一个方案。", rule(piece)))
        }
        Narration::DeadEnd => ("死路。", format!("已经没有行了，却还有 {left} 个{name}没放。")),
        Narration::Pruned(rows) => {
            ("剪枝。", format!("剩下的 {rows} 行放不下 {left} 个{name}，不必再试。"))
        }
        Narration::Remembered => (
            "记忆化命中。",
            format!("之前到过第 {row} 行，已用的列也相同，所以答案已知：{ways} 种。"),
        ),
        Narration::Done if has_counter => (
            "完成。",
            format!("第一次调用返回，计数器里就是答案：放 {k} 个{name}共有 {ways} 种方案。"),
        ),
        Narration::Done => {
            ("完成。", format!("第一次调用返回答案：放 {k} 个{name}共有 {ways} 种方案。"))
        }
        Narration::Return { stop, .. } if has_counter => {
            let reason = match stop {
                Some(Stop::Found) => "这个方案已计数",
                Some(_) => "什么也没找到",
                None => "所有分支都已试过",
            };
            ("返回。", format!("{reason}，回到{caller}。"))
        }
        Narration::Return { stop, .. } => {
            let reason = match stop {
                Some(Stop::Found) => "这个方案记作 1",
                Some(Stop::DeadEnd | Stop::Pruned | Stop::NoRoom) => "什么也没找到",
                Some(Stop::Remembered) => "不必展开分支",
                None if search.program().memo => "所有分支都已试过，记下结果",
                None => "所有分支都已试过",
            };
            ("返回。", format!("{reason}，把 {ways} 返回给{caller}。"))
        }
        Narration::DoneWrongly if has_counter => {
            ("完成。", format!("计数器停在 {ways}，这就是这个错误程序的输出。"))
        }
        Narration::NeverSkipped if has_counter => {
            ("返回。", format!("第 {row} 行从未留空，调用就返回了。"))
        }
        Narration::NotStuck if has_counter => {
            ("返回。", format!("第 {row} 行有可用的格子，于是没有跳过它就返回了。"))
        }
        Narration::ReturnWrongly if has_counter => {
            ("返回。", "这并不是合法方案，却已被计数，调用随即返回。".to_owned())
        }
        Narration::DoneWrongly => {
            ("完成。", format!("第一次调用返回 {ways}，这就是这个错误程序的输出。"))
        }
        Narration::NeverSkipped => {
            ("返回。", format!("第 {row} 行从不留空，所以这次调用只返回 {ways}。"))
        }
        Narration::NotStuck => {
            ("返回。", format!("第 {row} 行有可用的格子，于是没有跳过它，这次调用返回 {ways}。"))
        }
        Narration::SkipInLoop => {
            ("跳过。", format!("在循环内部，轮到第 {column} 列时，第 {row} 行被留空一次。"))
        }
        Narration::StaysMarked => {
            ("回溯？", format!("第 {row} 行的车拿走了，但第 {column} 列仍标记为已用。"))
        }
        Narration::StaleMark => ("被挡住。", format!("第 {column} 列上并没有车，却仍标记为已用。")),
        Narration::SharedColumn => {
            ("放车。", format!("车放在第 {row} 行第 {column} 列，尽管这一列已经有车。"))
        }
        Narration::UnmarkedEarly => (
            "回溯。",
            format!("拿走第 {row} 行的车并清除第 {column} 列的标记，尽管这一列还有别的车。"),
        ),
        Narration::Lost => {
            ("死路？", "所有车都已放好，但程序先判断了是否越界，这个方案就丢了。".to_owned())
        }
        Narration::FoundByRow => {
            ("找到了？", format!("搜索走过了 {k} 行就计数，而实际只放了 {placed} 个车。"))
        }
        Narration::FoundAndOn => {
            ("找到了！", "这个方案已计数，但调用没有返回，而是继续搜索。".to_owned())
        }
        Narration::OneTooMany => {
            ("放车。", format!("已经放了 {placed} 个车，却还在第 {row} 行第 {column} 列多放一个。"))
        }
        Narration::CallWithTooMany => {
            ("调用。", format!("新的调用开始时已放 {placed} 个车，超过了 k。"))
        }
        Narration::EndWithTooMany => ("死路。", format!("已经没有行了，而 {placed} 个车太多了。")),
        Narration::OnHole => {
            ("放车。", format!("第 {row} 行第 {column} 列是空洞，车却照样放了上去。"))
        }
        Narration::HoleBlocked => {
            ("被挡住。", format!("第 {row} 行第 {column} 列是空洞，只因这一列已被占用才没有放车。"))
        }
        Narration::NoHoleLeft => ("跳过。", format!("第 {row} 行没有可试的空洞了，让它空着。")),
        Narration::Misremembered => (
            "记忆化命中？",
            format!(
                "之前到第 {row} 行时也放了 {placed} 个车，于是不管用了哪些列，直接沿用答案 {ways}。"
            ),
        ),
        Narration::CallAboveRook => {
            ("调用。", format!("新的调用从第 {row} 行开始，尽管第 {other_row} 行已经有车。"))
        }
        Narration::CallFromTop => {
            ("调用。", format!("新的调用开始时已放 {placed} 个车，它会从最上面起尝试每个空行。"))
        }
        Narration::PlaceAnywhere { is_above } => (
            "放车。",
            format!(
                "车放在第 {row} 行第 {column} 列{}。",
                if is_above { "，位于先放的车上方" } else { "" }
            ),
        ),
        Narration::FoundWrongly => {
            ("找到了？", "最后一个车放好了，于是计数，尽管它违反了规则。".to_owned())
        }
        Narration::ReturnWrongly => ("返回。", "这并不是合法方案，调用却为它返回了 1。".to_owned()),
    }
}

/// `left` names the pieces that are still to place.
fn no_room(Shortage { kind, open_lines, ran_out, was_left_empty }: Shortage, left: &str) -> String {
    let too_few = format!("还有可用格子的{}只有 {open_lines} 个，放不下 {left}。", kind_name(kind));
    match ran_out.map(line_name) {
        Some(line) if was_left_empty => format!("{line}留空后，{too_few}"),
        Some(line) => format!("{line}已经没有可用格子；{too_few}"),
        None => too_few,
    }
}
