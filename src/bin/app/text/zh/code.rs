//! Chinese for the Code view.

use rookery::teach::judge::Stage;
use rookery::teach::trace::{Event, Step, Trace};

use crate::text::entries::Code;

pub const CODE: Code = Code {
    open_listing: "编辑并运行",
    write_here: "就在这里用 Python 写",
    editor: "你的 Python 程序",
    to_do: "上面各行已放好 placed 个车，\n返回从这一行往下放完的方案数。\nboard[row][col] 为 \"#\" 表示格子，used[col] 标记已用的列。",
    keys: "Ctrl+Enter 运行。Tab 缩进，先按 Esc 再按 Tab 可离开编辑器。",
    credits: "许可证",
    draft: |number| format!("草稿 {number}"),
    lines: |lines| format!("{lines} 行"),
    new_draft: "新建草稿",
    delete_draft: "删除这份草稿",
    deleted: "草稿已删除。",
    bring_back: "恢复",
    fetching: "正在下载 Python（13 MB，只需一次）…",
    starting: "正在启动 Python…",
    could_not_start: "无法下载或启动 Python。首次使用需要联网，浏览器也要较新。",
    no_files: "这份 Rookery 无法运行 Python。那需要放在网站服务器上的完整站点。",
    other_ways: "你仍然可以自己运行程序并粘贴它的输出，或在终端里检查：",
    paste_output: "检查粘贴的输出",
    try_again: "重试",
    run: "运行",
    run_hint: "在这个棋盘上运行（Ctrl+Enter）",
    watch: "单步观察",
    watch_hint: "在这个棋盘上一步步执行",
    check: "检查",
    check_hint: "用几百个棋盘测试",
    stop: "停止",
    how_to: "“运行”只试这个棋盘，“单步观察”逐步执行，“检查”会试几百个棋盘。",
    running: "正在运行…",
    stage: |stage| match stage {
        Stage::SmallBoards => "正在试小棋盘…",
        Stage::ManyCases => "正在试含多组数据的输入…",
        Stage::DenseBoards => "正在试稠密的棋盘…",
        Stage::UndefinedBehaviour => "正在查找未定义行为…",
        Stage::LineEnds => "正在试 Windows 换行符…",
        Stage::Shrinking => "正在缩小出错的输入…",
        Stage::Explaining => "正在查找原因…",
    },
    stopped: "已停止。",
    board_is_input: "你的程序从标准输入读到这个棋盘：先是一行“n k”，再是 n 行 # 和 .，最后是“-1 -1”。",
    check_is_for_rooks: "这里的正确答案是皇后的。“检查”和评测一样，仍然用车。",
    printed: "程序输出",
    logged: "标准错误",
    right_answer: "正确答案",
    compared: |is_right| {
        if is_right { "在这个棋盘上正确。" } else { "在这个棋盘上不正确。" }
    },
    outdated: "这是你最近一次修改之前的结果。",
    crashed: |line, complaint| {
        let place = line.map_or(String::new(), |line| format!("在第 {line} 行"));
        format!("程序{place}中止了。{complaint}")
    },
    timed_out: |seconds| {
        format!("程序运行超过 {seconds} 秒，已被停止。请找找有没有死循环，或换一个小棋盘。")
    },
    flooded: "程序输出太多，已被停止。",
    too_many_steps: |steps| format!("只记录了前 {steps} 步。可能是棋盘太大，也可能有死循环。"),
    watch_smaller: "换个小棋盘观察",
    your_calls: "你的函数的调用次数：",
    our_calls: |plain, pruned| format!("我们的朴素搜索调用 {plain} 次，剪枝后 {pruned} 次。"),
    fails_on_crlf: "行尾是 CRLF 时它会出错，而有些评测数据正是如此。请去掉每行末尾的空白。",
    smallest_input: "最小输入",
    step_through: "单步观察它",
    narration,
    program: "整个程序",
    variables: "变量",
    globals: "全局",
};

fn narration(trace: &Trace, step: u64) -> (&'static str, String) {
    let Step { event, line, .. } = trace.step(step);
    let call = trace.innermost(step);
    let label = &call.label;
    let result = call.result.as_deref().unwrap_or_default();
    match (event, call.depth) {
        (Event::Call, 0) => ("开始。", "程序即将运行。".to_owned()),
        (Event::Call, _) => ("调用。", format!("进入 {label}。")),
        (Event::Line, 0) => ("下一步。", format!("即将执行第 {line} 行。")),
        (Event::Line, _) => ("下一步。", format!("即将在 {label} 中执行第 {line} 行。")),
        (Event::Return, 0) => ("完成。", "程序已结束。".to_owned()),
        (Event::Return, _) => ("返回。", format!("{label} 返回 {result}。")),
        (Event::Raise, 0) => ("中止。", format!("{result} 使程序在第 {line} 行结束。")),
        (Event::Raise, _) => ("异常。", format!("{result} 使 {label} 在第 {line} 行结束。")),
    }
}
