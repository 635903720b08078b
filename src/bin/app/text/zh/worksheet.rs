//! Chinese for the Worksheet view.

use crate::text::entries::Worksheet;

pub const WORKSHEET: Worksheet = Worksheet {
    title: "练习纸",
    purpose: "一页练习发给学生，答案单独成页。",
    print: "打印",
    another: "换一份",
    names: "想让每人一份不同的题？把全班名单粘贴在这里，每行一个",
    names_hint: "名单只留在这个标签页里，不会被保存，也不会出现在链接中。学生的链接会隐藏答案，但按“揭晓”就能看到。",
    too_many_names: |most| format!("只为前 {most} 个名字生成了练习纸，其余的请分批处理。"),
    save_table: "把链接和答案存为 CSV",
    table_columns: ["姓名", "链接", "1a", "1b", "1c", "2", "3a", "3b"],
    seed: "种子",
    making: "正在生成练习纸…",
    heading: "回溯",
    name: "姓名：",
    sheet: |seed| format!("编号 {seed}"),
    tasks: [
        "车只能放在格子（方框）上，会攻击同一行和同一列，攻击可以越过空洞（圆点）。放 k 个相同的车且互不攻击，共有多少种方案？",
        "搜索先尝试本行每个可用的格子（c1 是第 1 列），再跳过本行。k 个车都放好时调用返回 1，没有行了返回 0，否则返回它下面各次调用之和。请在每个圆里填上它的返回值。",
        "在每行、每列和每个粗线区域里各放一个车。深色的位置是空洞。",
    ],
    skip: "跳过",
    puzzle: |rows| format!("各行的区域：{rows}"),
    key: "答案",
};
