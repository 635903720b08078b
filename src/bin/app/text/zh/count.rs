//! Chinese for the Count view.

use rookery::{Engine, Method, Piece};

use super::piece::{name, rule};
use crate::text::entries::{Answer, Chart, Gallery, Heat};
use crate::text::numbers::{duration, grouped, plus_or_minus, rounded_wait};

pub const ANSWER: Answer = Answer {
    region: "方案数",
    pieces: |piece| match piece {
        Piece::Rook => "车数（k）",
        Piece::Queen => "皇后数（k）",
    },
    ways: |_, piece, k| {
        format!("种方案：放 {} 个{}，任意两个{}", grouped(&k), name(piece), rule(piece))
    },
    estimated_ways: |piece, k| {
        format!("种放 {k} 个{}的方案。这是估计值，附 95% 误差范围。", name(piece))
    },
    margin: |estimate| {
        if estimate.is_rough() {
            "粗略估计".to_owned()
        } else {
            format!("估计 {}", plus_or_minus(estimate.margin()))
        }
    },
    counting: "正在计数…",
    hidden: "答案已隐藏。",
    reveal: "揭晓",
    how,
    not_started: "尚未计数",
    would_take: |seconds| format!("这次计数需要{}。", roughly(seconds)),
    time_left: |seconds| format!("还需{}", roughly(seconds)),
    start: "开始计数",
    cancel: "取消",
    cancelled: "计数已取消。",
    waiting_for_k: "请输入 k，须为非负整数。",
    out_of_reach: "计算量过大",
    not_counted: |piece, k| format!("无法算出放 {} 个{}的方案数", grouped(&k), name(piece)),
    too_hard: |piece, reachable| {
        let reason = match piece {
            Piece::Rook => "这个棋盘没有捷径可用，而且短边超过了 32",
            Piece::Queen => "皇后问题没有捷径，而搜索耗时太长",
        };
        format!(
            "无法精确计数：{reason}。{}数不超过 {reachable} 时可以计算，也可以换一个更小或更简单的棋盘。",
            name(piece)
        )
    },
    at_most: |most| match most {
        0 => "棋盘上没有格子，一个车也放不下。".to_owned(),
        _ => format!("这个棋盘最多能放 {most} 个车。"),
    },
    no_room_for_queens: |k| format!("种方案：这个棋盘放不下 {} 个皇后。", grouped(&k)),
    walks_found_nothing: "随机游走还没有找到任何方案，所以无法估计。这里即使有方案，也很稀少。",
    use_k: |k| format!("改为 k = {k}"),
    copy: "复制方案数",
};

pub const CHART: Chart = Chart {
    title: "每个 k 的方案数",
    bar: |k, count| format!("k = {k}：{count}"),
    more: "更多",
    log_scale: "对数刻度",
    table: "表格",
    count: "方案数",
    export: "导出",
    download_csv: "下载 CSV",
    copy_csv: "复制为 CSV",
    copy_polynomial: |piece| {
        if piece == Piece::Rook { "复制车多项式" } else { "复制多项式" }
    },
    estimated_title: "每个 k 的估计值",
    formula: "公式",
    formula_hint: |piece| match piece {
        Piece::Rook => "这是车多项式。xᵏ 前面的数就是放 k 个车的方案数。",
        Piece::Queen => "xᵏ 前面的数就是放 k 个皇后的方案数。",
    },
    parts: |parts| format!("棋盘分成互不同行同列的 {parts} 个部分，所以它们的多项式相乘。"),
    part: |letter| format!("{letter} 部分"),
};

pub const HEAT: Heat = Heat {
    switch: "热力图",
    legend: "颜色越深，用到该格子的方案越多。数字是百分比。",
    share: |percent| format!("{percent}% 的方案用到这里"),
    working: "正在计算每个格子的占比…",
    nothing: "没有任何方案用到格子，因此无需着色。",
    too_hard: "热力图要为每个格子计数一次，这在当前棋盘上太慢了。",
};

pub const GALLERY: Gallery = Gallery {
    title: "摆放方案",
    range: |first, last, total| {
        let range = if first == last {
            format!("方案 {first}")
        } else {
            format!("方案 {first}–{last}")
        };
        total.map_or(range.clone(), |total| format!("{range}，共 {total} 个"))
    },
    placement: |number| format!("方案 {number}"),
    no_rooks: "没有棋子",
    none: "没有可显示的方案。",
    too_hard: "在这个棋盘上很难找到该方案。",
    some: "部分方案",
    no_order: "这些方案没有先后顺序。按阅读顺序找出最前面的几个需要太长时间。",
    gave_up: "搜索进行了几秒后停止。可能还有它没有找到的方案。",
    finding: "正在查找…",
    listing: "正在列出…",
    jumps_need_count: "“跳转”需要先算出方案数。",
    jumps_too_slow: "“跳转”要计数很多次，这在当前棋盘上太慢了。",
    go_to: "跳转",
    number: "方案编号",
    go: "前往",
    first: "第一个",
    last: "最后一个",
    random: "随机一个",
    watch: "看搜索如何找到它",
    hide: "隐藏",
    show: "显示",
};

fn roughly(seconds: u64) -> String {
    let (count, unit) = rounded_wait(seconds, ["秒", "分钟", "小时"]);
    format!("约 {count} {unit}")
}

fn how(method: Method, ms: u64) -> String {
    let time = if ms == 0 { "不到 1 ms".to_owned() } else { format!(" {}", duration(ms)) };
    let engine = match method.engine {
        Engine::None if method.uses_holes => "满棋盘的公式",
        Engine::None => return format!("无需搜索，用时{time}。"),
        Engine::Dfs => "记忆化搜索",
        Engine::Flat => "逐行递推的记忆化搜索",
        Engine::Sweep => "合并列的记忆化搜索",
        Engine::PlainDfs => "朴素搜索",
        Engine::Queens => "位运算加剪枝的搜索",
        Engine::FewestFirst => "最少优先的搜索",
        Engine::Dense => " Glynn 公式",
    };
    let holes =
        if method.uses_holes && method.engine != Engine::None { "从空洞入手，" } else { "" };
    let parts =
        if method.parts > 1 { format!("分成 {} 块，", method.parts) } else { String::new() };
    format!("{holes}{parts}由{engine}算出，用时{time}。")
}
