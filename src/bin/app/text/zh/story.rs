//! Chinese for the story of a failed check.

use rookery::Square;
use rookery::teach::blame::{Fault, Flaw, Miscount};
use rookery::teach::trace::rooks::Slip;

use crate::text::entries::Story;

pub const STORY: Story = Story {
    what: "错在哪里",
    when: "何时出错：跳到第一个出错的步骤",
    where_: "哪一行：指出那一行",
    how: "怎么改：给出一处修改",
    miscount,
    right_placement: "一个正确的方案。",
    and_more: "还有更多。",
    slip,
    to_astray: "跳到第一个出错的步骤",
    no_astray: "没有发现违反回溯规则的步骤，所以从头开始。",
    search: "查找那一行",
    no_mend: "没有找到能让它通过的小修改，所以不指出任何一行。它可能错在不止一处，也可能需要换一种方法。",
    look_at: |line, fault| match fault {
        Fault::Wrong => format!("请看第 {line} 行。在那里做一个小改动，就能通过所有测试。"),
        Fault::MissingBefore => {
            format!("请看第 {line} 行。它的前面少了一句，补上就能通过所有测试。")
        }
        Fault::MissingAfter => {
            format!("请看第 {line} 行。它的后面少了一句，补上就能通过所有测试。")
        }
    },
    passes: "这样修改后，它能通过这里的所有测试。但这并不能证明它是对的。",
    apply: "应用这处修改",
    undo: "撤销这处修改",
};

fn miscount(Miscount { squares, counted, flaw }: &Miscount) -> String {
    let times = if *counted > 1 { format!(" {counted} 次") } else { String::new() };
    match flaw {
        Flaw::Missed => "它漏掉了这个方案。".to_owned(),
        Flaw::Repeated => format!("它把这个方案数了{times}。"),
        Flaw::SharesColumn => format!("两个车同列，它却数了{times}。"),
        Flaw::SharesRow => format!("两个车同行，它却数了{times}。"),
        Flaw::WrongNumber if squares.is_empty() => format!("它把空棋盘也数了{times}。"),
        Flaw::WrongNumber => format!("这不是 k 个格子，它却数了{times}。"),
    }
}

fn at(Square { row, column }: &Square) -> String {
    format!("第 {row} 行第 {column} 列")
}

fn slip(slip: &Slip, k: usize) -> String {
    match slip {
        Slip::LeftOver(name, value) => {
            format!("这组数据的搜索刚开始，{name} 就已经是 {value} 了。")
        }
        Slip::NotATile(rook) => {
            format!("这次调用在{}新放了一个车，但这个棋盘在那里没有格子。", at(rook))
        }
        Slip::Clash(rook, other) => {
            let line = if rook.column == other.column { "列" } else { "行" };
            format!("这次调用在{}新放了一个车，但那一{line}已经有车了。", at(rook))
        }
        Slip::Cleared(mark, rook) => {
            format!("{mark} 在这里被清除了，但它的车还在棋盘的{}。", at(rook))
        }
        Slip::StillSet(mark) => {
            format!("这次调用设置了 {mark}，结束时却没有清除，而那里已经没有车了。")
        }
        Slip::CountsWith(rooks) => {
            format!("这里计入了一个方案，但棋盘上有 {rooks} 个车，而 k 是 {k}。")
        }
        Slip::CountsAgain => "这里计入的方案之前已经数过了。".to_owned(),
        Slip::DoesNotCount => {
            "棋盘上的车正是一个正确的方案，但这次调用没有计入它就结束了。".to_owned()
        }
        Slip::NeverTries(square) => format!(
            "从这里再在{}放一个车，就能通向一个正确的方案。这次调用结束了，而没有任何调用试过它。",
            at(square)
        ),
    }
}
