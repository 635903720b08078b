//! Chinese for reading a text.

use crate::text::entries::Import;
use crate::text::numbers::grouped;

pub const IMPORT: Import = Import {
    open: "打开…",
    drop_here: "放下文件即可打开其中的棋盘",
    reading: "正在读取…",
    too_large: "文本超过了 8 MiB 的上限。命令行程序 rookery 可以读取任意长度的输入。",
    unreadable: "无法读取该文件。",
    lone_word: "粘贴的只是一个数或一个词，不是棋盘。棋盘未改动。",
    no_cases: "输入在第一组数据之前就结束了。",
    error: |error| format!("第 {} 行：{}。", error.line(), super::reader::problem(error.problem())),
    unchanged: "棋盘未改动。",
    which_tile: "哪个符号是格子？",
    is_tile: |mark| format!("“{mark}”是格子"),
    left_out: |has_labels, has_others| match (has_labels, has_others) {
        (true, false) => "已略去标题。",
        (true, true) => "已略去标题和一些别的内容。",
        (false, true) => "已略去不属于棋盘的内容。",
        (false, false) => "读取时做了一些假定。",
    },
    cross: |is_tile| if is_tile { "x 是格子。" } else { "x 是空洞。" },
    counts_queens: "评测题目问的是车，而现在选的是皇后。",
    count_rooks: "改数车",
    notice: |notice| format!("第 {} 行：{}。", notice.line(), super::reader::guess(notice.guess())),
    more_notices: |count| format!("另有 {} 条类似提示。", grouped(&count)),
    choose_case: |count| format!("从 {count} 组数据中选择一组"),
    case: |number| format!("第 {number} 组"),
    page: "页码",
};
