//! Chinese for the signs in a program's output, and for their known causes.

use rookery::teach::judge::{Answers, Cause, Crash, Sign, Warning};
use rookery::teach::source::Dialect;

use super::lab::bug;

pub fn sign(sign: Sign) -> (&'static str, &'static str) {
    match sign {
        Sign::CountsOrders => (
            "把每种顺序都算上了",
            "每个答案都是正确答案的 k! 倍，也就是放下 k 个车的顺序数。车彼此相同，同一组格子只算一次。",
        ),
        Sign::TooManyWithoutClash => (
            "车不可能冲突时也多算了",
            "在 k 为 1 或任意两个格子都不同行不同列时，答案也偏大。所以它把某些方案数了两次，或数了不是方案的东西。",
        ),
        Sign::SharesColumn => {
            ("允许两个车同列", "放两个车时，它把同一列里的每一对格子也算了进去。")
        }
        Sign::SharesRow => ("允许两个车同行", "放两个车时，它把同一行里的每一对格子也算了进去。"),
        Sign::TooManyWithClash => {
            ("车可能冲突时多算了", "格子互不同行同列时它是对的，否则在一些棋盘上答案偏大。")
        }
        Sign::TooHigh => ("多算了", "在这些测试里，每个错误的答案都偏大。"),
        Sign::MissesLastRow => ("漏掉了最后一行", "只放一个车时，除最后一行外的格子它都数到了。"),
        Sign::MissesLastColumn => {
            ("漏掉了最后一列", "只放一个车时，除最后一列外的格子它都数到了。")
        }
        Sign::MissesFirstRow => ("漏掉了第一行", "只放一个车时，除第一行外的格子它都数到了。"),
        Sign::MissesFirstColumn => ("漏掉了第一列", "只放一个车时，除第一列外的格子它都数到了。"),
        Sign::MissesEmptyRows => {
            ("k < n 时漏掉了方案", "每行都有车时它是对的，有行空着时在一些棋盘上答案偏小。")
        }
        Sign::TooFewWithClash => {
            ("格子同行或同列时少算了", "格子互不同行同列时它是对的，否则在一些棋盘上答案偏小。")
        }
        Sign::TooLow => ("少算了", "在这些测试里，每个错误的答案都偏小。"),
        Sign::HighAndLow => {
            ("有时偏大，有时偏小", "它的一些答案比正确答案大，另一些比正确答案小。")
        }
        Sign::Overflows => (
            "只在答案很大时出错",
            "它答错的数都比答对的数大。溢出会造成这种情况：8 × 8 的棋盘最多有 564,480 个方案。",
        ),
        Sign::OnlyLargeBoards => {
            ("只在大棋盘上出错", "在不超过 5 × 5 的棋盘上它都是对的，但 n 可以是 8。")
        }
        Sign::DependsOnOtherCases => (
            "一组数据影响了另一组",
            "它在一组数据上的表现，取决于输入里的其他数据。找找有什么从一组数据留到了下一组。",
        ),
        Sign::NeedsManyCases => {
            ("只在数据很多时出错", "数据组数达到这么多之前，它都是对的。评测机不限制数据的组数。")
        }
        Sign::NoAnswer => ("没有输出答案", "标准输出里没有任何数，而评测机只读标准输出。"),
        Sign::IgnoresInput => (
            "无视了输入",
            "它没有读标准输入，给它一个小棋盘和给它许多棋盘，输出都一样。评测机通过标准输入给出数据，而不是文件。",
        ),
        Sign::StrayText => (
            "输出了数以外的内容",
            "评测机不接受任何提示语、标签或调试信息。给自己看的信息可以写到标准错误。",
        ),
        Sign::PrintsNone => ("输出了 None", "Python 函数结束时如果没有返回值，得到的就是 None。"),
        Sign::NotPlainDigits => {
            ("答案不是普通的整数写法", "评测机比较的是文本，所以 2.0 和 02 都不等于 2。")
        }
        Sign::OnOneLine => ("答案连在了一起", "评测机要求每个答案独占一行。"),
        Sign::ExtraNumbers => ("输出了不是答案的数", "正确答案都按顺序出现了，但中间夹着别的数。"),
        Sign::AnswersEndMarker => {
            ("多输出了一个答案", "正确答案之后还有一个数，像是把结束标记“-1 -1”也当成了一组数据。")
        }
        Sign::OnlyFirstCase => {
            ("只回答了第一组数据", "一份输入里有多组数据，直到“-1 -1”这一行为止。")
        }
        Sign::SkipsAnswers => (
            "缺少了一些答案",
            "输出的数都是按顺序的正确答案，但中间有遗漏。每组数据都要输出一行，即使方案数是 0。",
        ),
        Sign::OutOfStep => (
            "和输入错位了",
            "它没有为每组数据恰好输出一个答案。可能是输出了别的内容，也可能是读入时错了位，比如把换行符当成了一个格子或一行。",
        ),
        Sign::StopsEarly => (
            "输出提前结束了",
            "从这组数据起没有答案。程序崩溃、卡住或停止了读入，也可能是这里的输出不完整。",
        ),
        Sign::Floods => ("不停地输出", "它的输出远超任何答案的长度，已被中止。"),
        Sign::Crashes => {
            ("程序崩溃了", "它以错误结束，或者退出状态不是 0。评测机称之为 Runtime Error。")
        }
        Sign::Hangs => ("程序不结束", "一组几乎不需要计算的数据，它也没有算完。"),
        Sign::TooSlow => (
            "在稠密的棋盘上太慢",
            "它没有及时给出答案。对满的 8 × 8 棋盘，逐行的朴素搜索用 C++ 只需一瞬间，用 Python 也只需几秒。",
        ),
    }
}

pub fn crash(crash: Crash) -> (&'static str, &'static str) {
    match crash {
        Crash::OutOfMemory => ("占用内存过多", "它超出了内存限制。搜索本身只需要棋盘和几个标记。"),
        Crash::OutOfStack => {
            ("栈用完了", "要么是调用不断深入而始终到不了递归边界，要么是某个函数里的数组太大。")
        }
        Crash::OutOfBounds => ("下标越界", "它读写了数组、列表或字符串之外的位置。"),
        Crash::DivisionByZero => ("除以零", "除法或取余的右边是 0。"),
        Crash::BadAddress => {
            ("使用了不属于它的内存", "某个指针或下标指到了它的内存之外，或者栈用完了。")
        }
        Crash::NoReturn => (
            "函数结束时没有 return",
            "函数声明了返回值却没有给出。有的编译器不计较，有的则会让程序崩溃。",
        ),
        Crash::Overflow => ("整数溢出", "某个结果超出了它的类型所能表示的范围。"),
        Crash::EndOfInput => ("读到了输入末尾之后", "输入已经读完，它还在继续读。"),
    }
}

pub fn caught(answers: Answers) -> &'static str {
    match answers {
        Answers::Right => {
            "这是编译器自带的检查发现的。不带这些检查时，它在这里碰巧都答对了；换一个编译器就可能崩溃或答错。"
        }
        Answers::Wrong => "这是编译器自带的检查发现的。不带这些检查时，它同样会出错。",
    }
}

pub fn warning(warning: Warning) -> (&'static str, &'static str) {
    match warning {
        Warning::Crlf => (
            "行尾是 CRLF 时会出错",
            "Windows 上生成的文件每行以两个字符结尾，有些评测数据也是如此。",
        ),
        Warning::Children => ("留下了仍在运行的进程", "这些进程已被停止。评测机可能不允许这样做。"),
        Warning::UndefinedBehaviour => {
            ("它还有未定义行为", "这是编译器自带的检查发现的，和这次出错可能有关，也可能无关。")
        }
        Warning::Needs(Dialect::OldHeaders) => (
            "使用了 C 库却没有包含头文件",
            "编译时补上了 stdio.h、string.h、stdlib.h、ctype.h 和 limits.h，以及 gets 和 __int64，就像旧编译器那样。较新的评测机会拒绝它。",
        ),
        Warning::Needs(Dialect::EverythingHeader) => (
            "包含了 bits/stdc++.h",
            "只有 GCC 有这个头文件，所以这里用了一个替代品。有些评测机没有它。",
        ),
        Warning::Needs(Dialect::OwnNames) => (
            "有个全局名字和库里的重名",
            "编译时把这个名字当作了你自己的。有些评测机会拒绝它，换个名字更稳妥。",
        ),
        Warning::Needs(Dialect::Cpp11) => {
            ("只能按较旧的 C++ 编译", "编译时用了 -std=gnu++11。较新的评测机可能拒绝它。")
        }
        Warning::Needs(Dialect::Gnu99) => (
            "只能按旧式 C 编译",
            "编译时用了 -std=gnu99，并像 gnu89 那样允许省略类型和声明。较新的评测机可能拒绝它。",
        ),
        Warning::Needs(Dialect::Gnu89) => {
            ("只能按旧式 C 编译", "编译时用了 -std=gnu89。较新的评测机可能拒绝它。")
        }
        Warning::Needs(Dialect::VoidMain) => (
            "main 的返回类型是 void",
            "编译时把它当作 int main，并且没有理会退出状态。较新的评测机可能拒绝它，或判为 Runtime Error。",
        ),
        Warning::Needs(Dialect::CppAsC) => {
            ("它是 C++，不是 C", "它是按 C++ 编译的。提交时请选择 C++。")
        }
    }
}

pub fn cause(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::Bug(known) => bug(known),
        Cause::SameRowAgain => (
            "停在了同一行",
            "车放在第 i 行之后，下一次调用从 i 而不是 i + 1 开始，于是下一个车可能落在同一行。",
        ),
        Cause::EagerPruning => (
            "剪枝早了一行",
            "剩下的行数等于车数时刚好够用。把条件里的 < 写成 <=，这样的调用也会被放弃。",
        ),
        Cause::EndsARowEarly => (
            "提前一行结束",
            "最后一行是 n − 1，所以棋盘在 row == n 处才结束。判断 n − 1 会在尝试最后一行之前就停下。",
        ),
        Cause::IgnoresHoles => (
            "把空洞当成了格子",
            "它给出的是没有空洞的棋盘的答案。放车之前，要先判断这一格是不是 '#'。",
        ),
        Cause::AnyTiles => (
            "任选 k 个格子",
            "它数的是从所有格子中选 k 个的方法数，其中大多数都有两个车同行或同列。",
        ),
        Cause::YesOrNo => (
            "只问有没有，不问有多少",
            "有方案就输出 1，没有就输出 0。搜索在成功之后必须继续，并把找到的都加起来。",
        ),
        Cause::NotReset => {
            ("答案没有清零", "每组数据开始时总数没有清零，所以每个答案都累加在了前一个上面。")
        }
        Cause::LeftBehind => (
            "上一个棋盘有残留",
            "大棋盘多出的行或列还留在数组里，又被搜索读到了。请让所有循环和边界判断都不超出 n。",
        ),
        Cause::MemoKept => {
            ("记忆化没有清空", "为一个棋盘记下的结果被用到了下一个棋盘上。请在每组数据开始时清空。")
        }
        Cause::MarksKept => {
            ("标记从不清除", "车拿走后列仍被标记着，甚至留到了下一组数据。请在递归返回后立即清除。")
        }
    }
}
