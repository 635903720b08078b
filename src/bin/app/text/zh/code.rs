//! Chinese for the Code view.

use rookery::state::Drafts;
use rookery::teach::judge::Stage;
use rookery::teach::judge::class::{ClassWords, Mark, Mistake};
use rookery::teach::source::Language;
use rookery::teach::trace::{Event, Step, Trace};

use super::verdict::VERDICT;
use crate::text::entries::{Class, Code};

pub const CODE: Code = Code {
    open_listing: "编辑并运行",
    editor: "你的程序",
    to_do: "上面各行已放好 placed 个车，\n返回从这一行往下放完的方案数。\nboard[row][col] 为 '#' 表示格子，used[col] 标记已用的列。",
    keys: "Ctrl+Enter 运行。Tab 缩进，先按 Esc 再按 Tab 可离开编辑器。",
    credits: "许可证",
    draft: |number| match number {
        Drafts::OF_COURSE => "课程里写的".to_owned(),
        _ => format!("草稿 {number}"),
    },
    lines: |lines| format!("{lines} 行"),
    new_draft: "新建草稿",
    delete_draft: "删除这份草稿",
    deleted: "草稿已删除。",
    bring_back: "恢复",
    invitation: "粘贴你的程序\n\nC、C++ 或 Python 均可。也可以把文件拖到这里，\n或拖入全班的文件夹。",
    skeletons: "或者从框架开始：",
    open_files: "打开文件…",
    open_folder: "打开全班的文件夹…",
    drop_here: "放下一个程序，或全班的程序",
    no_programs: |names| format!("{} 里没有 C、C++ 或 Python 程序。", some_of(names)),
    no_program: "请先把程序粘贴到框里。",
    fetching_editor: "正在下载编辑器…",
    no_editor: "无法下载编辑器。首次使用需要联网。",
    fetching: |language, size| format!("正在下载 {}（{size} MB，只需一次）…", tool(language)),
    starting: |language| format!("正在启动 {}…", tool(language)),
    could_not_start: |language| {
        format!(
            "无法下载或启动 {}。首次使用需要联网，浏览器要较新，还需要约 1 GB 空闲内存。",
            tool(language)
        )
    },
    other_language: |name| format!("这看起来是 {name}。本页面能运行 C、C++ 和 Python。"),
    building: "正在编译…",
    compile_error: "编译错误",
    does_not_compile: |line, words| format!("程序{}无法通过编译。{words}", place(line)),
    wide_mark: |wide, plain| format!("这一行用了中文标点“{wide}”。请切换到英文输入，改成“{plain}”"),
    at_line: |line| format!("第 {line} 行："),
    no_files: "这份 Rookery 无法运行程序。那需要放在网站服务器上的完整站点。",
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
    how_to: "“检查”会试 250 个棋盘。“运行”只试你的棋盘，“单步观察”逐步执行。",
    running: "正在运行…",
    stage: |stage| match stage {
        Stage::SmallBoards => "正在试小棋盘…",
        Stage::ManyCases => "正在试含多组数据的输入…",
        Stage::DenseBoards => "正在试稠密的棋盘…",
        Stage::UndefinedBehaviour => "正在查找未定义行为…",
        Stage::LineEnds => "正在试 Windows 换行符…",
        Stage::Shrinking => "正在缩小出错的输入…",
        Stage::Mending => "正在查找出错的那一行…",
        Stage::Explaining => "正在查找原因…",
    },
    stopped: "已停止。",
    board_is_input: "“运行”和“单步观察”时，你的程序从标准输入读到这个棋盘：先是一行“n k”，再是 n 行 # 和 .，最后是“-1 -1”。",
    check_is_for_rooks: "这里的正确答案是皇后的。“检查”和评测一样，仍然用车。",
    printed: "程序输出",
    logged: "标准错误",
    right_answer: "正确答案",
    compared: |is_right| {
        if is_right { "在这个棋盘上正确。" } else { "在这个棋盘上不正确。" }
    },
    outdated: "这是你最近一次修改之前的结果。",
    crashed: |line, complaint, meaning| {
        format!("程序{}中止了。{meaning}（{complaint}）", place(line))
    },
    timed_out: |seconds| {
        format!("程序运行超过 {seconds} 秒，已被停止。请找找有没有死循环，或换一个小棋盘。")
    },
    flooded: "程序输出太多，已被停止。",
    too_many_steps: |steps| format!("只记录了前 {steps} 步。可能是棋盘太大，也可能有死循环。"),
    watch_smaller: "换个小棋盘观察",
    your_calls: "你的函数的调用次数：",
    our_calls: |plain, pruned| format!("我们的朴素搜索调用 {plain} 次，剪枝后 {pruned} 次。"),
    smallest_input: "最小输入",
    narration,
    program: "整个程序",
    variables: "变量",
    globals: "全局",
};

pub const CLASS: Class = Class {
    title: "全班",
    table: ClassWords {
        headings: ["程序", "结果", "错误", "行号", "警告", "出错的输入", "正确输出", "它的输出"],
        verdict: |mark| match mark {
            Mark::Accepted => VERDICT.accepted,
            Mark::Rejected { symptom, .. } => (VERDICT.symptom)(*symptom),
            Mark::DoesNotCompile(_) => CODE.compile_error,
            Mark::NotChecked(_) => "未检查",
        },
        mistake: |mistake| match mistake {
            Mistake::Cause(cause) => (VERDICT.cause)(cause).0,
            Mistake::Crash(crash) => (VERDICT.crash)(crash).0,
            Mistake::Sign(sign) => (VERDICT.sign)(sign).0,
            Mistake::Symptom(symptom) => (VERDICT.symptom)(symptom),
            Mistake::DoesNotCompile => "无法通过编译",
        },
    },
    summary: |accepted, checked, all| {
        if checked == all {
            format!("{all} 个程序中有 {accepted} 个通过")
        } else {
            format!("已检查 {checked} / {all} 个，目前 {accepted} 个通过")
        }
    },
    go_on: "检查其余的",
    save: "保存为 CSV",
    close: "关闭全班结果",
    mistakes: "各种错误，最常见的在前",
    group: |programs, mistake| format!("{programs} 个程序：{mistake}"),
    output_of: |name| format!("{name} 的输出"),
    not_here: |name| format!("本页面不能运行 {name}，命令行可以。"),
    skipped: |names| format!("不是程序，已跳过：{}。", some_of(names)),
    is_private: "点击一行可打开它的程序。浏览器不让这些程序接触你的文件，它们也不会被保存。",
    to_drafts: "回到我的草稿",
};

fn tool(language: Language) -> &'static str {
    if language == Language::Python { "Python" } else { "C 和 C++ 编译器" }
}

fn place(line: Option<usize>) -> String {
    line.map_or(String::new(), |line| format!("在第 {line} 行"))
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(20) {
        Some((first, [_, ..])) => format!("{} 等 {} 个", first.join("、"), names.len()),
        _ => names.join("、"),
    }
}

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
        (Event::Return, _) => match trace.added(call) {
            Some((counter, amount)) => {
                ("返回。", format!("{label} 返回，它给 {counter} 加了 {amount}。"))
            }
            None if result.is_empty() => ("返回。", format!("{label} 返回，没有返回值。")),
            None => ("返回。", format!("{label} 返回 {result}。")),
        },
        (Event::Raise, 0) => ("中止。", format!("{result} 使程序在第 {line} 行结束。")),
        (Event::Raise, _) => ("异常。", format!("{result} 使 {label} 在第 {line} 行结束。")),
    }
}
