//! Chinese for the region puzzle.

use rookery::Square;
use rookery::teach::puzzle::Effort;
use rookery::teach::puzzle::regions::{Advice, Deduction, Stage, Technique, Trail, Unit, UnitKind};
use rookery::teach::search::Rung;
use time::Date;

use crate::text::entries::{CellState, DayState, Regions};
use crate::text::numbers::letter;

pub const REGIONS: Regions = Regions {
    daily_title: |day| format!("每日一题：{}", long_date(day)),
    short_date,
    rules: ["放 ", " 个车：每行、每列、每个区域各一个。"],
    how_to: "点击格子放车。拖过格子可以划掉它们，右键可以划掉一个。小圆点是空洞。",
    how_to_by_touch: "轻点格子放车。拖过格子可以划掉它们，长按可以划掉一个。小圆点是空洞。",
    tip: |level| match level {
        1 => "找找只剩一个格子的行、列或区域。",
        2 => "如果一个格子能攻击到某行、某列或某区域剩下的所有格子，它就不能放车。把它划掉。",
        3 => "如果两个区域只占两行，别的区域就不能再用这两行。三个区域以及列也是一样。",
        _ => "迟早会遇到规则都用不上的时候。那就试放一个车，顺着必然的步骤走，遇到死路再回溯。",
    },
    cell: |region, state, is_provisional| {
        let state = match state {
            CellState::Free => "可用",
            CellState::Rook => "有车",
            CellState::Crossed => "已划掉",
            CellState::Attacked => "受攻击",
        };
        format!("区域 {region}，{state}{}", if is_provisional { "，基于试放" } else { "" })
    },
    options: "谜题选项",
    crosses_attacks: "自动划掉受攻击的格子",
    shows_time: "显示用时",
    guess: "试放",
    place_guess: "放下你想试的那个车。",
    under_guess: "空心的车和虚线的叉都基于你的试放。接着放必然的车。想放弃而不划掉它，就把那个车拿起来。",
    undo_guess: "撤销试放",
    dead_end: |unit, blames_guess| {
        let way_out =
            if blames_guess { "撤销试放吧。" } else { "有一个车或叉号是错的。" };
        format!("死路：{}没有格子可用了。{way_out}", named(&[unit]))
    },
    guesses: "进行中的试放",
    frame: |tile, followers| match followers {
        0 => format!("试放{}", place(tile)),
        _ => format!("试放{}，又放了 {followers} 个车", place(tile)),
    },
    like_dfs: "这就是 dfs 的调用栈：放车、深入、撤销。",
    solved: "解出来了！",
    finished_by_hints: "全靠提示完成。",
    effort: |Effort { hints, backtracks, .. }| {
        let hints = if hints == 0 {
            "没用提示".to_owned()
        } else {
            format!("用了 {hints} 次提示")
        };
        match backtracks {
            0 => format!("{hints}。"),
            _ => format!("{hints}，回溯了 {backtracks} 次。"),
        }
    },
    first_result: "成绩以第一次为准：",
    no_credit: "你先看了解答，所以这次不计成绩。",
    time: "用时",
    streak: "连续解出",
    days: |days| format!("{days} 天"),
    next_in: |hours, minutes| match hours {
        0 => format!("明天的题 {minutes} 分钟后更新。"),
        _ => format!("明天的题 {hours} 小时 {minutes} 分钟后更新。"),
    },
    copy_result: "复制成绩",
    outcome: |hints, is_hinted| match hints {
        _ if is_hinted => "💡 全靠提示完成".to_owned(),
        0 => "✅ 没用提示".to_owned(),
        _ => format!("✅ {hints} 次提示"),
    },
    techniques: "解这道题所需的步骤",
    technique: |technique| match technique {
        Technique::LastTile => "只剩一格",
        Technique::Smothering => "排除攻击者",
        Technique::Confinement => "两个或三个一组",
        Technique::Trial => "试放再回溯",
    },
    searches: "搜索解出此题的调用次数",
    watch: "看电脑怎么解",
    order: |rung| match rung {
        Rung::Prune => "逐行",
        _ => "最少优先",
    },
    today: "今天",
    other_day: "这不是今天的题。",
    open_today: "做今天的题",
    week: "最近七天",
    weekdays: ["日", "一", "二", "三", "四", "五", "六"],
    hinted: "提示",
    day: |day, state| {
        let state = match state {
            DayState::Open => "",
            DayState::HalfDone => "，做了一半",
            DayState::Hinted => "，全靠提示完成",
            DayState::Solved => "，已解出",
        };
        format!("{}{state}", long_date(day))
    },
    days_solved: |days| match days {
        0 => "同一天里，所有人的题目都相同。".to_owned(),
        _ => format!("至今已解出 {days} 天。"),
    },
};

pub fn place(tile: Square) -> String {
    format!("第 {} 行第 {} 列", tile.row + 1, tile.column + 1)
}

/// The units are all of one kind.
fn named(units: &[Unit]) -> String {
    let letters: Vec<String> = units.iter().map(|unit| letter(unit.index).to_string()).collect();
    let numbers: Vec<String> = units.iter().map(|unit| (unit.index + 1).to_string()).collect();
    match units[0].kind {
        UnitKind::Region => format!(" {} 区", letters.join("、")),
        UnitKind::Row => format!("第 {} 行", numbers.join("、")),
        UnitKind::Column => format!("第 {} 列", numbers.join("、")),
    }
}

pub fn advice(advice: &Advice, stage: Stage) -> String {
    match stage {
        Stage::WhereToLook => format!("{}再按一次“提示”可看理由。", where_to_look(advice)),
        Stage::Reason => reason(advice),
        Stage::Move if advice.drops_guess() => {
            format!("{}你的试放建立在它之上，所以也一并撤销了。", made_move(advice))
        }
        Stage::Move => made_move(advice),
    }
}

fn where_to_look(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { tile, .. } | Advice::WrongCross { tile, .. } => {
            format!("第 {} 行有一处错误。", tile.row + 1)
        }
        Advice::TakeBack { dead_end: unit }
        | Advice::Deduce(Deduction::LastTile { unit, .. } | Deduction::Smothering { unit, .. }) => {
            format!("看看{}。", named(&[*unit]))
        }
        Advice::Deduce(Deduction::Confinement { inner, .. }) => {
            format!("把{}放在一起看。", named(inner))
        }
        Advice::Deduce(Deduction::Trial(trail)) => {
            format!("规则都用不上了，试放{}吧。", place(trail.rooks[0]))
        }
    }
}

fn reason(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { trail: Some(trail), .. } | Advice::Deduce(Deduction::Trial(trail)) => {
            failure(trail)
        }
        Advice::WrongRook { tile, trail: None, .. } => {
            format!("有{}这个车，就无法完成。", place(*tile))
        }
        Advice::WrongCross { tile, .. } => format!("{}的格子不该划掉。", place(*tile)),
        Advice::TakeBack { dead_end } => {
            format!("在你的试放之下，{}需要一个车，却没有格子可用了。", named(&[*dead_end]))
        }
        Advice::Deduce(Deduction::LastTile { unit, .. }) => {
            format!("{}需要一个车，而它只剩一个格子。", named(&[*unit]))
        }
        Advice::Deduce(Deduction::Smothering { unit, .. }) => {
            format!("红叉处的车会攻击到所有带圈的格子，而{}只剩这些格子了。", named(&[*unit]))
        }
        Advice::Deduce(Deduction::Confinement { inner, outer, .. }) => format!(
            "{}剩下的格子都在{}里。这 {} 个车会把它们占满，所以红叉处不能放车。",
            named(inner),
            named(outer),
            inner.len()
        ),
    }
}

fn failure(Trail { rooks, dead_end }: &Trail) -> String {
    let first = place(rooks[0]);
    let dead_end = named(&[*dead_end]);
    match rooks.len() {
        1 => format!("在{first}放车，{dead_end}就没有格子可用了。"),
        _ => {
            format!("在{first}放车，其余的车就只能按图中的顺序放。这样{dead_end}就没有格子可用了。")
        }
    }
}

fn made_move(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { tile, .. } => format!("所以改为划掉{}。", place(*tile)),
        Advice::WrongCross { tile, .. } => format!("所以擦掉{}的叉号。", place(*tile)),
        Advice::TakeBack { .. } => "所以回溯，并划掉试放的格子。".to_owned(),
        Advice::Deduce(Deduction::LastTile { tile, .. }) => format!("所以在{}放车。", place(*tile)),
        Advice::Deduce(Deduction::Trial(_)) => {
            "已替你试放，并走到了死路。现在撤销试放吧。".to_owned()
        }
        Advice::Deduce(deduction) => {
            let tiles: Vec<String> =
                deduction.out().iter().map(|tile| format!("({tile})")).collect();
            format!("所以可以划掉 {}。", tiles.join("、"))
        }
    }
}

fn short_date(day: Date) -> String {
    format!("{} 月 {} 日", u8::from(day.month()), day.day())
}

fn long_date(day: Date) -> String {
    let weekday = REGIONS.weekdays[usize::from(day.weekday().number_days_from_sunday())];
    format!("{}，星期{weekday}", short_date(day))
}
