//! Chinese for the Debug view.

use crate::text::entries::{Debug, Steps};
use crate::text::numbers::grouped;

pub const DEBUG: Debug = Debug {
    seed: "种子",
    use_test: "测试数据",
    input: "输入",
    input_placeholder: "n k，然后是 n 行 # 和 .",
    drop_here: "放下程序的输出，或评测输入文件",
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
};

pub const STEPS: Steps = Steps {
    title: "总是 Wrong Answer？",
    problem: "这道题是 POJ 1321“棋盘问题”。在 n × n 的棋盘上，# 是格子，. 是空洞。把 k 个相同的车放在格子上，任意两个不同行也不同列，求方案数。",
    format: "每组数据先是一行“n k”（k ≤ n ≤ 8），然后是棋盘的 n 行。“-1 -1”表示输入结束。每行输出一个方案数。",
    get_input: "获取测试数据",
    download_test: "下载测试数据",
    test_file: |cases| format!("共 {cases} 组，小的在前，耗时的在最后。"),
    run_it: "用它运行你的程序",
    language: "编程语言",
    copy_command: "复制命令",
    copy_test: "复制测试数据",
    online_compiler: "可粘贴到 IDE 或在线编译器的输入框。",
    paste_output: "粘贴程序的输出",
    printed: "你的输出",
    printed_placeholder: "全部粘贴，即使程序崩溃或被中止",
    printed_nothing: "没有任何输出",
    any_input: "输入及其标准答案",
    any_input_hint: "你的输出会和这份输入核对。也可以输入、粘贴或打开别的数据。",
};
