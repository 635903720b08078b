//! Chinese for My boards.

use rookery::state::{NotLoaded, Origin};

use crate::text::entries::Boards;

pub const BOARDS: Boards = Boards {
    title: "我的棋盘",
    empty: "你画的棋盘会自动保存在这里。",
    how_many: |count| {
        format!("这里保留你最近画的 {count} 个棋盘。起了名字的棋盘会一直保留，直到你删除它。")
    },
    numbered: |number| format!("棋盘 {number}"),
    name: "名称",
    name_of: |number| format!("棋盘 {number} 的名称"),
    delete: |title| format!("删除{title}"),
    deleted: "已删除",
    undelete: |title| format!("恢复{title}"),
    backup_hint: "棋盘和进度只保存在这个浏览器里。",
    save: "保存到文件",
    load: "从文件载入…",
    loaded: |added, known| match (added, known) {
        (_, 0) => format!("已载入进度和 {added} 个棋盘。"),
        (0, _) => "已载入进度。文件里的棋盘都已在“我的棋盘”中。".to_owned(),
        _ => format!("已载入进度和 {added} 个棋盘，另外 {known} 个已在“我的棋盘”中。"),
    },
    cut_short: "这个备份不完整，缺少结尾。请找找完整的副本。",
    damaged_lines: |first, others| match others {
        0 => format!("备份的第 {first} 行已损坏，已略去。"),
        _ => format!("备份的第 {first} 行和另外 {others} 行已损坏，已略去。"),
    },
    not_loaded: |cause| match cause {
        NotLoaded::NotABackup => "这个文件不是由“保存到文件”生成的。没有做任何改动。",
        NotLoaded::FromLaterRelease => "这个备份来自更新版本的 Rookery。没有做任何改动。",
    },
    origin: |origin| match origin {
        Origin::Link => "这个棋盘来自链接。",
        Origin::Earlier => "这是你之前的一个棋盘。",
        Origin::OtherTab => "这个棋盘来自另一个标签页。",
    },
    is_yours: "这是你自己的棋盘。",
    earlier_is_kept: "你之前的棋盘在“我的棋盘”里。",
    back_to_own: "回到我的棋盘",
    hide_origin: "隐藏这一行",
};
