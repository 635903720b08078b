//! Chinese for the Judge view.

use crate::text::entries::Judge;
use crate::text::numbers::grouped;

pub const JUDGE: Judge = Judge {
    test_file: "总是 Wrong Answer？",
    test_file_hint: "用一份能暴露常见错误的测试数据运行你的程序，再把输出粘贴过来。",
    seed: "种子",
    download_test: "下载测试数据",
    download_expected: "下载标准答案",
    use_test: "用作输入",
    input: "输入",
    input_placeholder: "n k，然后是 n 行 # 和 .",
    drop_here: "放下评测输入文件，或把程序的输出放到“你的输出”框上",
    copy_input: "复制输入",
    save_input: "下载输入",
    sample: "样例",
    take_back: "恢复上一份输入",
    excerpt: |line| format!("文本很长，只显示从第 {line} 行起的一部分。编辑全文可能较慢。"),
    edit_all: "编辑全文",
    show_line: "定位到该行",
    no_k: |line| format!("第 {line} 行：这个棋盘前面缺少“n k”，即棋盘大小和车数。"),
    too_slow: |line| {
        format!("第 {line} 行：这组数据太难，无法在这里计数。请在棋盘上打开它，看看能怎么办。")
    },
    output: "标准答案",
    copy_output: "复制输出",
    save_output: "下载输出",
    answered: |count, stops_short| {
        format!("{}共 {} 个答案", if stops_short { "出错之前" } else { "" }, grouped(&count))
    },
    first_answers: |count| format!("只显示前 {count} 个。复制或下载可得到全部答案。"),
    cancelled: "已取消计数。",
    count_again: "重新计数",
    cases: "在棋盘上打开一组数据",
    printed: "你的输出",
    printed_placeholder: "每行一个答案",
    check_hint: "粘贴你的程序对这份输入的输出。Rookery 会找出第一个错误答案，并逐一运行已知的错误，看哪种的输出和你一样。",
    mend_input: "输入中有数据且没有错误时，才能进行核对。",
    accepted: "通过（Accepted）",
    all_right: |cases| format!("{} 组数据全部正确。", grouped(&cases)),
    rejected: "答案错误（Wrong Answer）",
    wrong_count: |wrong, cases| {
        format!("{} 组数据中有 {} 组错误。", grouped(&cases), grouped(&wrong))
    },
    wrong_length: |given, cases| {
        let hint = match given.checked_sub(cases) {
            None => "程序可能崩溃了，或过早停止了读入。",
            Some(1) => "它可能把结束标记“-1 -1”也当成了一组数据。",
            Some(_) => {
                "它可能在搜索过程中输出了内容，或者用的是另一份输入。如果用的是测试数据，请点“用作输入”。"
            }
        };
        format!("共 {} 组数据，输出却有 {} 个答案。{hint}", grouped(&cases), grouped(&given))
    },
    right_so_far: |count| format!("前 {} 个答案是对的。", grouped(&count)),
    stray: |line, text| {
        format!("第 {line} 行不只是一个数：“{text}”。评测机不接受任何提示语、标签或调试信息。")
    },
    crowded: |line| format!("第 {line} 行有多个数。评测机要求每个答案独占一行。"),
    difference: |right, printed| format!("应为 {right}，实际输出：{}", printed.unwrap_or("无")),
    open_case: "在棋盘上打开",
    diagnosing: "正在尝试已知的错误…",
    likely_cause: "可能的原因",
    several_causes: "这些数据区分不了下面几种原因，完整的测试数据可以。",
    no_cause: "没有哪种已知错误会输出这些答案。请打开上面那组数据，在搜索视图中逐步对照你的程序。",
    out_of_reach: "已知错误只能在不超过 12 × 12 的棋盘上运行，而答错的棋盘都更大。请检查是否发生了整数溢出。",
    not_reset: ("答案没有清零", "每个答案都累加在了前一个上面。请在每组数据开始时把总数清零。"),
    left_behind: (
        "上一个棋盘有残留",
        "大棋盘多出的行或列还留在数组里，又被搜索读到了。请让所有循环和边界判断都不超出 n。",
    ),
    evidence: |cases| format!("在 {} 组数据上运行，它的输出都和你的程序相同。", grouped(&cases)),
    to_lab: "在错误实验室中查看",
};
