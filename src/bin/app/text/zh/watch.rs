//! Chinese for the Watch view.

use rookery::Piece;
use rookery::teach::search::tree::{Kind, Node};
use rookery::teach::search::{Branch, Line, LineKind, Move, Rung, Shape, Stop};

use crate::text::entries::{Player, Tree, Watch};
use crate::text::numbers::{grouped, letters, times};

pub const WATCH: Watch = Watch {
    job: "一步一步看搜索",
    first_job: "先从一个小搜索开始",
    or_starter: "或者看 5 × 5 的",
    program: "程序",
    shape: |shape, piece| match shape {
        Shape::Skip => "先放子，再跳过",
        Shape::SkipFirst => "先跳过，再放子",
        Shape::Next if piece == Piece::Queen => "枚举下一个皇后",
        Shape::Next => "枚举下一个车",
    },
    strategy: "策略",
    rung: |rung| match rung {
        Rung::Plain => "朴素",
        Rung::Prune => "剪枝",
        Rung::Memo => "记忆化",
        Rung::PruneAndMemo => "剪枝加记忆化",
        Rung::Lookahead => "前瞻",
        Rung::Fewest => "最少优先",
    },
    rung_hint: |rung| match rung {
        Rung::Plain => "逐行搜索，每个分支都走到底",
        Rung::Prune => "剩余行数少于剩余棋子数时立即放弃",
        Rung::Memo => "记住每个“行与已用列”状态的答案",
        Rung::PruneAndMemo => "及早放弃，并记住答案",
        Rung::Lookahead => "还有可用格子的行或列不够时立即放弃",
        Rung::Fewest => "前瞻，并先决定可用格子最少的那一行或列",
    },
    first: ("找到一个就停", "找到第一个方案就结束搜索"),
    remove_regions: "去掉区域",
    line: line_name,
    open_tiles: "各行各列的可用格子数",
    broken_programs: "错误程序",
    about_bug: "故意写错：看看原因",
    cut_short: |calls| format!("这次搜索在 {calls} 次调用后被中止，并未结束。各项总数只算到那里。"),
    more: "更多",
    preparing: "正在准备搜索…",
    too_large: |side| {
        let limit = side.map_or("2000 万次调用".to_owned(), |side| format!("{side} × {side} "));
        format!("这个程序的演示只支持 {limit}以内的搜索，而这次搜索更大。换掉棋盘后也可以撤销。")
    },
    try_pruning: "试试剪枝",
    try_fewest: "用最少优先找一个方案",
    crop: "只保留左上角",
    load_small: "打开一个小示例",
    past_the_end: "搜索在链接指定的步数之前就结束了，现显示最后一步。",
    narration: super::narration::narrate,
    hidden_sum: "这次调用已得到答案，但暂不显示。",
    code: "代码",
    code_menu: "代码选项",
    language: "编程语言",
    counter_style: "累加到计数器",
    memo_needs_return: "记忆化保存的是每次调用的返回值，所以不能用全局计数器。",
    first_needs_return: "要提前结束，每次调用都必须返回是否找到了方案。",
    copy_program: "复制可直接提交的完整程序",
    diff_note: "− 是被删去的正确代码，+ 是加入的错误代码。",
    rectangle_note: "棋盘共 n 行 m 列。",
    stack: "调用栈",
    no_row: "末尾",
    go_to_call: "跳到这次调用的开头",
    stack_columns: ["行", "已放", "方案数", "下一分支"],
    line_heading: "决定",
    resumes: |own_row, branch| match branch {
        Some(Branch::Tile(tile)) if Some(tile.row) == own_row => {
            format!("第 {} 列", tile.column)
        }
        Some(Branch::Tile(tile)) => format!("格子 ({},{})", tile.row, tile.column),
        Some(Branch::Skip) => "跳过".to_owned(),
        None => "返回".to_owned(),
    },
    found: "已找到的方案",
    none_found: "搜索找到的方案会显示在这里。",
    from_memo: |ways| format!("查表 +{ways}"),
    earlier: |count| format!("此前还有 {count} 个"),
    comparison: "比较调用次数",
    rival: "比较对象",
    too_wide: |side| format!("这种策略的演示只支持 {side} × {side} 以内的棋盘。"),
    wins: |winner, loser, ratio, is_whole| match (is_whole, ratio < 1.01) {
        (true, true) => format!("“{loser}”的调用次数比“{winner}”略多。"),
        (true, false) => format!("“{loser}”的调用次数是“{winner}”的 {} 倍。", times(ratio)),
        (false, _) => format!(
            "“{loser}”没有结束就被中止了，那时的调用次数已是“{winner}”的 {} 倍。",
            times(ratio)
        ),
    },
    cleverer_loses: "这里更聪明的策略反而输了。死路多时它能省下调用，方案多时反而会增加调用。",
    calls_cost_more: "前瞻让每次调用的工作量更大，所以省下的时间没有这么多。",
    tie: "两者的调用次数相同。",
    undecided: "有一方没有结束就被中止了，所以看不出谁的调用更少。",
    outline_note: "两棵树各按自己的比例绘制。一个三角形代表许多次调用。",
    memo_is_idle: "记忆化命中时，这里会显示它记住的那次调用。",
    earlier_call: |step| format!("第 {step} 步"),
    this_call: "现在",
    go_to_earlier_call: "跳到先前的调用",
};

pub const PLAYER: Player = Player {
    action: |action| match action {
        Move::Start => "开头",
        Move::Back => "后退",
        Move::Forward => "单步",
        Move::Over => "步过",
        Move::Out => "步出",
        Move::NextPlacement => "下一个方案",
        Move::End => "结尾",
    },
    action_hint: |action| match action {
        Move::Start => "跳到开头（Home）",
        Move::Back => "后退一步（← 或 Page Up）",
        Move::Forward => "前进一步（→ 或 Page Down）",
        Move::Over => "单步，遇到调用则一次执行完（O）",
        Move::Out => "运行到当前调用返回（U）",
        Move::NextPlacement => "运行到方案数增加（N）",
        Move::End => "跳到结尾（End）",
    },
    play: "播放",
    pause: "暂停",
    play_hint: "播放或暂停（P）",
    all_moves: "更多移动方式",
    speed: "速度（− 和 +）",
    steps_a_second: |steps| format!("{steps} 步/秒"),
    scrubber: "搜索进度",
    step: "步数",
    go_to_step: "跳到指定步（G）",
    call: "调用",
    found: "已找到",
    of: "/",
};

pub const TREE: Tree = Tree {
    title: "搜索树",
    menu: "搜索树选项",
    zoom_in: "放大",
    zoom_out: "缩小",
    fit: "缩放到整棵树可见",
    whole: "画出每一次调用",
    save: "保存为 SVG",
    future: "显示尚未发生的调用",
    keys_hint: "按 ↑ 或 ↓ 开始在树中移动，方向键选择，Enter 跳到该处，Esc 结束。",
    edge: |branch, names_row| match branch {
        Branch::Tile(tile) if names_row => format!("({},{})", tile.row, tile.column),
        Branch::Tile(tile) => format!("列 {}", tile.column),
        Branch::Skip => "跳过".to_owned(),
    },
    stop: |stop| match stop {
        Stop::Found => "找到",
        Stop::DeadEnd | Stop::NoRoom => "死路",
        Stop::Pruned => "剪枝",
        Stop::Remembered => "查表",
    },
    ways: |ways| format!("{} 种", grouped(&ways)),
    calls: |calls| format!("{} 次调用", grouped(&calls)),
    bundle: |count| format!("另 {count} 个"),
    describe,
};

pub fn kind_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Region => "区域",
        LineKind::Row => "行",
        LineKind::Column => "列",
    }
}

pub fn line_name(Line { kind, index }: Line) -> String {
    match kind {
        LineKind::Region => format!("区域 {} ", letters(index)),
        _ => format!("第 {} {}", index, kind_name(kind)),
    }
}

fn describe(node: Option<&Node>) -> String {
    let Some(node) = node else { return "一次调用。点击跳到这里。".to_owned() };
    let what = match node.kind {
        Kind::Stop(Stop::Found) => "一个方案".to_owned(),
        Kind::Stop(Stop::DeadEnd | Stop::NoRoom) => "死路".to_owned(),
        Kind::Stop(Stop::Pruned) => "已剪枝".to_owned(),
        Kind::Stop(Stop::Remembered) => format!("查表得到 {} 个方案", grouped(&node.ways)),
        _ if node.words.is_some() => format!("{} 次调用", grouped(&node.calls)),
        _ => format!("{} 次调用，{} 个方案", grouped(&node.calls), grouped(&node.ways)),
    };
    format!("{what}。点击跳到这里。")
}
