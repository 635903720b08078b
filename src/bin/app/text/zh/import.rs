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
    notice: |notice| format!("第 {} 行：{}。", notice.line(), super::reader::guess(notice.guess())),
    more_notices: |count| format!("另有 {} 条类似提示。", grouped(&count)),
    choose_case: |count| format!("从 {count} 组数据中选择一组"),
    case: |number| format!("第 {number} 组"),
    page: "页码",
};
