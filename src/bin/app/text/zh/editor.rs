//! Chinese for editing a board.

use rookery::Piece;
use rookery::teach::examples::Example;

use crate::text::entries::Editor;

pub const EDITOR: Editor = Editor {
    board: "棋盘",
    cell: |row, column| format!("第 {row} 行第 {column} 列的格子"),
    piece_here: |piece| match piece {
        Piece::Rook => "这里有一个车",
        Piece::Queen => "这里有一个皇后",
    },
    piece: "棋子",
    pieces: super::piece::name,
    rule: |piece| match piece {
        Piece::Rook => "车只能放在格子（#）上，攻击可以越过空洞（.）。",
        Piece::Queen => "皇后还能沿斜线攻击，同样可以越过空洞。",
    },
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
    as_text: "文本",
    save_as: |format| format!("把棋盘存为 {format}"),
    close_text: "收起文本",
    board_text: "棋盘的文本形式",
    text_hint: "在这里输入 # 和 .，或粘贴评测输入、电子表格的单元格。",
    copy_judge_input: "复制为评测输入",
    hint: "点一下任意位置，即可增删格子。",
    touch_hint: "轻点任意位置，即可增删格子。",
    keys_hint: "方向键移动，空格键增删格子，Shift 加方向键连续绘制，Ctrl+Z 撤销。",
};

fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::Starter => ("不规则 5 × 5", "车比行少，所以总有几行空着。"),
        Example::Tiny => ("迷你 3 × 3", "足够小，可以跟完每一次调用。"),
        Example::FirstSample => ("题目样例 1", "一个车，两个格子：POJ 1321 的第一组数据。"),
        Example::SecondSample => ("题目样例 2", "每个车都别无选择，许多错误程序也能通过。"),
        Example::Diagnostic => ("诊断棋盘", "错误实验室里的每种错误在这里的输出都不同。"),
        Example::Chessboard => ("完整 8 × 8", "8 个车的每种方案都是一个排列，共 8! 种。"),
        Example::EightQueens => ("八皇后", "最著名的回溯问题，剪枝在这里大显身手。"),
        Example::Staircase => ("阶梯", "把 7 个元素分成 7 − k 组的方法数。"),
        Example::Derangements => ("错排", "六封信，没有一封装对信封。"),
        Example::Menage => ("夫妻围坐", "七对夫妻围坐圆桌，夫妻不相邻。"),
        Example::Disc => ("圆盘", "方案多得列不完，但形状规整，算起来很快。"),
        Example::Largest => ("完整 64 × 64", "最大的棋盘，方案数可超过 90 位。"),
    }
}
