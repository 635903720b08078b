//! Simplified Chinese. The translation is model-made.

mod judge;
mod lab;
mod lesson;
mod narration;
mod puzzle;
mod reader;
mod search;

use rookery::state::link::{BadKey, View};
use rookery::teach::examples::Example;
use rookery::{Engine, Method};

use super::entries::{Answer, Chart, Editor, Gallery, Heat, Help, Import, Page, Text};
use super::numbers::{duration, grouped, rounded_wait};

pub static TEXT: Text = Text {
    page: Page {
        name: "Rookery",
        tag: "zh-Hans",
        language: "中文",
        views: "视图",
        view: |view| match view {
            View::Count => "计数",
            View::Search => "搜索",
            View::Bugs => "错误实验室",
            View::Judge => "评测",
            View::Puzzles => "谜题",
            View::Learn => "教程",
        },
        share: "分享",
        share_link: "复制链接",
        share_hidden: "复制隐藏答案的链接",
        share_embed: "复制嵌入代码",
        open_full: "在 Rookery 中打开",
        go_back: "返回",
        link_copied: "链接已复制",
        copied: "已复制",
        copy_by_hand: "请复制这段文字",
        switch_theme: "切换浅色和深色",
        close: "关闭",
        previous_page: "上一页",
        next_page: "下一页",
        fewer: |label| format!("{label}：减一"),
        more: |label| format!("{label}：加一"),
        number_from_to: |least, most| format!("请输入 {least} 到 {most} 之间的整数。"),
        bad_link: |key| match key {
            BadKey::Board => "链接中的棋盘已损坏或不完整，现显示另一个棋盘。",
            BadKey::BoardTooLarge => "链接中的棋盘超过了 64 × 64 的上限，现显示另一个棋盘。",
            BadKey::K => "链接中的 k 不是非负整数，已忽略。",
            BadKey::Program => "链接中的程序或开关不存在，已忽略。",
            BadKey::Step => "链接中的步数无效，搜索将从头开始。",
            BadKey::Bug => "链接中的错误类型不存在，已忽略。",
            BadKey::Puzzle => "链接中的谜题或难度不存在，现显示另一道谜题。",
            BadKey::Lesson => "教程只有第 1 到 10 步，链接中的步骤不存在。",
            BadKey::Display => "链接中 hide、embed 或 lang 的值无效，已忽略。",
            BadKey::View => "链接中的视图不存在，现打开计数视图。",
        },
        unreadable_save: "无法读取已保存的棋盘或进度，它可能来自更新版本的 Rookery。原数据未被改动。",
        new_release: "Rookery 有新版本了。",
        reload: "重新加载",
    },
    help: Help {
        title: "按键",
        groups: [
            (
                "棋盘",
                &[
                    ("← ↑ → ↓ Home End", "在棋盘上移动"),
                    ("Space Enter", "切换格子；在谜题中放车或拿起车"),
                    ("Shift+→", "沿任一方向连续绘制"),
                    ("Ctrl+Z Ctrl+Y", "撤销、重做"),
                    ("Ctrl+V", "粘贴棋盘或评测输入"),
                ],
            ),
            (
                "搜索",
                &[
                    ("→ ← PgDn PgUp", "前进一步、后退一步"),
                    ("Home End", "跳到开头、结尾"),
                    ("O U", "步过调用、步出调用"),
                    ("N G", "下一个方案、跳到指定步"),
                    ("P + −", "播放或暂停、加速、减速"),
                    ("Shift+→", "焦点在搜索树上时，沿任一方向平移"),
                ],
            ),
            (
                "任何地方",
                &[("Tab", "移到下一个控件"), ("Esc", "关闭菜单或对话框"), ("?", "显示本列表")],
            ),
        ],
    },
    editor: Editor {
        board: "棋盘",
        cell: |square| format!("第 {} 行第 {} 列的格子", square.row + 1, square.column + 1),
        rook_here: "这里有一个车",
        hole_here: "这里是空洞",
        examples: "示例",
        example,
        size: |rows, columns| format!("大小：{rows} × {columns}"),
        rows: "行数",
        columns: "列数",
        both_sides: "正方形尺寸",
        undo: "撤销",
        redo: "重做",
        fill: "填满",
        clear: "清空",
        invert: "反转",
        random: "随机",
        zoom_in: "放大棋盘",
        zoom_out: "缩小棋盘",
        pan: "拖动平移",
        as_text: "文本",
        board_text: "棋盘的文本形式",
        text_hint: "在此输入 # 和 .，或粘贴评测输入、由 1 和 0 组成的表格。",
        copy_judge_input: "复制为评测输入",
        hint: "点击或拖动来增删格子。车只能放在格子（#）上，攻击可以越过空洞（.）。",
        keys_hint: "方向键移动，空格键增删格子，Shift 加方向键连续绘制，Ctrl+Z 撤销。",
    },
    import: Import {
        open: "打开…",
        drop_here: "放下文件即可打开其中的棋盘",
        reading: "正在读取…",
        too_large: "文本超过了 8 MiB 的上限。命令行程序 rookery 可以读取任意长度的输入。",
        unreadable: "无法读取该文件。",
        no_cases: "输入在第一组数据之前就结束了。",
        error: |error| format!("第 {} 行：{}。", error.line(), reader::problem(error.problem())),
        unchanged: "棋盘未改动。",
        notice: |notice| format!("第 {} 行：{}。", notice.line(), reader::guess(notice.guess())),
        more_notices: |count| format!("另有 {} 条类似提示。", grouped(&count)),
        choose_case: |count| format!("从 {count} 组数据中选择一组"),
        case: |number| format!("第 {number} 组"),
        page: "页码",
    },
    answer: Answer {
        region: "方案数",
        rooks: "车数（k）",
        ways: |_, k| format!("种方案：放 {} 个车，任意两个不同行也不同列", grouped(&k)),
        counting: "正在计数…",
        hidden: "答案已隐藏。",
        reveal: "揭晓",
        how,
        not_started: "尚未计数",
        would_take: |seconds| format!("这次计数需要{}。", roughly(seconds)),
        time_left: |seconds| format!("还需{}", roughly(seconds)),
        start: "开始计数",
        cancel: "取消",
        waiting_for_k: "请输入车数，须为非负整数。",
        out_of_reach: "计算量过大",
        not_counted: |k| format!("无法算出放 {} 个车的方案数", grouped(&k)),
        too_hard: |reachable| {
            format!(
                "这个棋盘没有捷径可用，而且短边超过了 32。车数不超过 {reachable} 时可以计算，也可以换一个更小或更简单的棋盘。"
            )
        },
        at_most: |most| match most {
            0 => "棋盘上没有格子，一个车也放不下。".to_owned(),
            _ => format!("这个棋盘最多能放 {most} 个车。"),
        },
        use_k: |k| format!("改为 k = {k}"),
        copy: "复制方案数",
    },
    chart: Chart {
        title: "每个 k 的方案数",
        bar: |k, count| format!("k = {k}：{count}"),
        log_scale: "对数刻度",
        table: "表格",
        count: "方案数",
        export: "导出",
        download_csv: "下载 CSV",
        copy_csv: "复制为 CSV",
        copy_polynomial: "复制车多项式",
        too_hard: "图表需要每个 k 的方案数，这在当前棋盘上算不出来。",
    },
    heat: Heat {
        switch: "热力图",
        legend: "颜色越深，用到该格子的方案越多。数字是百分比。",
        share: |percent| format!("{percent}% 的方案用到这里"),
        working: "正在计算每个格子的占比…",
        nothing: "没有任何方案用到格子，因此无需着色。",
        too_hard: "热力图要为每个格子计数一次，这在当前棋盘上太慢了。",
    },
    gallery: Gallery {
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
        no_rooks: "没有车",
        none: "没有可显示的方案。",
        too_hard: "在这个棋盘上很难找到该方案。",
        finding: "正在查找…",
        go_to: "跳转",
        number: "方案编号",
        go: "前往",
        first: "第一个",
        last: "最后一个",
        random: "随机一个",
        watch: "看搜索如何找到它",
        hide: "隐藏",
        show: "显示",
    },
    search: search::SEARCH,
    player: search::PLAYER,
    tree: search::TREE,
    lab: lab::LAB,
    judge: judge::JUDGE,
    puzzle: puzzle::PUZZLES,
    lesson: lesson::LESSON,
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
        Engine::Dense => " Glynn 公式",
    };
    let holes =
        if method.uses_holes && method.engine != Engine::None { "从空洞入手，" } else { "" };
    let parts =
        if method.parts > 1 { format!("分成 {} 块，", method.parts) } else { String::new() };
    format!("{holes}{parts}由{engine}算出，用时{time}。")
}

fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::Starter => ("不规则 5 × 5", "车比行少，所以总有几行空着。"),
        Example::Tiny => ("迷你 3 × 3", "足够小，可以跟完每一次调用。"),
        Example::FirstSample => ("题目样例 1", "一个车，两个格子：POJ 1321 的第一组数据。"),
        Example::SecondSample => ("题目样例 2", "每个车都别无选择，许多错误程序也能通过。"),
        Example::Diagnostic => ("诊断棋盘", "错误实验室里的每种错误在这里的输出都不同。"),
        Example::Chessboard => ("完整 8 × 8", "8 个车的每种方案都是一个排列，共 8! 种。"),
        Example::Staircase => ("阶梯", "把 7 个元素分成 7 − k 组的方法数。"),
        Example::Derangements => ("错排", "六封信，没有一封装对信封。"),
        Example::Menage => ("夫妻围坐", "七对夫妻围坐圆桌，夫妻不相邻。"),
        Example::Bishops => ("象", "把棋盘转 45°，象的走法就和车一样。"),
        Example::Dominoes => ("多米诺", "每种方案都把 6 × 6 地板的方格两两配对。"),
        Example::Disc => ("圆盘", "方案多得列不完，但形状规整，算起来很快。"),
        Example::Largest => ("完整 64 × 64", "最大的棋盘，方案数可超过 90 位。"),
    }
}
