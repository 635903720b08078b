//! Chinese for what is wrong with each answer to a question of the course.

use rookery::teach::course::Question;

/// `given` is a number, or the index of a choice. It is never the right one.
pub fn correction(question: Question, given: u64) -> String {
    match (question, given) {
        (Question::TopRow, 0 | 1) => {
            "顶行有两个格子，车可以放在任意一个上，这就已经是两种了。".to_owned()
        }
        (Question::TopRow, 2) => {
            "这是顶行有车的两种。两个车能不能都放在下面？那时顶行是什么样子？".to_owned()
        }
        (Question::TopRow, 4) => "你的四种里有一种是顶行放两个车，可它们会互相攻击。".to_owned(),
        (Question::TopRow, _) => format!("{given} 太多了。只看顶行：它最多只能放一个车。"),
        (Question::AddUp, 3) => "这是小棋盘的个数。每个小棋盘都有好几个方案。".to_owned(),
        (Question::AddUp, 7) => {
            "这只算了顶行有车的两个小棋盘。还要加上顶行不放车的第三个。".to_owned()
        }
        (Question::AddUp, 12) => {
            "第三个小棋盘有 5 个格子，但它要放 2 个车。数一数互不攻击的格子对。".to_owned()
        }
        (Question::AddUp, 13) => "在第三个小棋盘上，你数的格子对里有两对在同一列。".to_owned(),
        (Question::AddUp, 48) => "你用了乘法。每个方案只属于一堆，所以应该相加。".to_owned(),
        (Question::AddUp, ..=10) => format!(
            "{given} 太少了。放一个车时，每个格子都是一个方案；放两个车时，数互不攻击的格子对。再把三个数加起来。"
        ),
        (Question::AddUp, _) => {
            format!("{given} 太多了。放一个车的方案数就是格子数；放两个车时，它们不能同行或同列。")
        }
        (Question::NoRooks, 0) => {
            "确实没有事要做了，但看看棋盘：这不就是一个方案吗？如果这里是 0，所有的和都会是 0。"
                .to_owned()
        }
        (Question::NoRooks | Question::Neither, 2..) => {
            format!("{given} 太多了。我们数的是方案而不是车，而且不能再加车了。")
        }
        (Question::NoRows, _) => {
            "棋盘上只有一个车，这不是 2 个车的方案。被跳过的行里放车的情况，属于别的分支。"
                .to_owned()
        }
        (Question::NoRooks | Question::Neither, _) => {
            "行是用完了，可我们还需要行吗？两个车都放好了，而且互不攻击。".to_owned()
        }
        (Question::CallToPlace | Question::CallToSkip, 0) => {
            "这就是当前这次调用。它会永远问自己同一个问题。".to_owned()
        }
        (Question::CallToPlace, 1) => "这样还停在第 2 行，同一行就可能再放一个车。".to_owned(),
        (Question::CallToPlace, _) => "行对了，但新放的车没有算进去。".to_owned(),
        (Question::CallToSkip, 1) => "这样还停在第 2 行，而且多算了一个没有放的车。".to_owned(),
        (Question::CallToSkip, _) => "行对了，但这样算上了第 2 行的车，而我们并没有放。".to_owned(),
        (Question::Hopeless, 0) => "搜索已经过了第 0 行，那一行有车了。".to_owned(),
        (Question::Hopeless, 1..4) => {
            format!("从第 {given} 行起，还有第 {given} 到 5 行，仍然够放 3 个车。")
        }
        (Question::Hopeless, _) => {
            format!("不用到第 {given} 行就已经没救了。三个车需要三行：从哪一行起只剩两行？")
        }
        (Question::Cell, 0) => {
            "这只算了“跳过”。第 1 行还有两个格子，每个都对应表中第 2 行的一个数。".to_owned()
        }
        (Question::Cell, 1 | 2) => format!(
            "{given} 只是一部分。有三个选择：第 0 列、第 1 列、跳过。把它们在表中第 2 行对应的数加起来。"
        ),
        (Question::Cell, 4) => {
            "一次选择最多多用一列，所以不能从“没用任何列”直接到“0,1”。".to_owned()
        }
        (Question::Cell, _) => {
            format!(
                "{given} 太多了。从“第 1 行、没用任何列”出发，各个选择只对应表中第 2 行的三个数。"
            )
        }
        (Question::Mask, 2 | 3) => {
            "第 2 列不是记作 2。第 0 列是 1，第 1 列是 2，第 2 列还要再翻一倍。".to_owned()
        }
        (Question::Mask, 4) => "这只是第 2 列的值。第 0 列也还占着呢。".to_owned(),
        (Question::Mask, 101) => "二进制位写对了。换成十进制是多少？".to_owned(),
        (Question::Mask, _) => {
            format!("{given} 表示的是别的列。把第 0 列的值和第 2 列的值加起来。")
        }
        (Question::Diagonal, 0) => {
            "它在这些格子上是 1、3、5、7。它在另一个方向的斜线上才不变。".to_owned()
        }
        (Question::Diagonal, _) => "它在这些格子上是 0、2、6、12。".to_owned(),
        (Question::RunOut, 0 | 1) => format!("第 {given} 行已经有车了。看看还没放的那几行。"),
        (Question::RunOut, 2..6) => {
            let column = question.open_tile_in(given as usize).unwrap_or(0);
            format!("第 {given} 行还有可用的格子，在第 {column} 列。")
        }
        (Question::RunOut, _) => format!("没有第 {given} 行。行号是 0 到 5。"),
        (Question::Guess, 7) => {
            "你把选择数直接相加了。要假设第一行的 4 个皇后，每个都带来第二行的 2 个。".to_owned()
        }
        (Question::Guess, 8) => "这只是一行的数。把三行的皇后数加起来。".to_owned(),
        (Question::Guess, _) => {
            format!("不是 {given}。第一行是 4 个，第二行是 4 × 2 个。算出第三行，再把三行加起来。")
        }
    }
}
