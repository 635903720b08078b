//! Chinese for the lectures, and the teacher's notes.

use rookery::teach::course::{Lecture, Step};

use crate::text::entries::Lectures;

pub const LECTURES: Lectures = Lectures {
    title: |lecture| match lecture {
        Lecture::Backtracking => "回溯",
        Lecture::MakingItFast => "让它变快",
    },
    minutes: |minutes| format!(" · {minutes} 分钟"),
    parts: "讲座的各个部分",
    back: "上一部分",
    next: "下一部分",
    leave: "退出讲座",
    print_notes: "打印讲稿",
    note,
};

fn note(step: Step) -> &'static str {
    match step {
        Step::ByHand => {
            "先让大家猜，再请同学报出方案。把同一个方案换个顺序再放一次，问问为什么不算。"
        }
        Step::TopRow => "多数人会说 2。先输入 2，让他们自己发现第三种。",
        Step::MissNone => "把全班分成三组，各找一堆。问问为什么一个方案不可能同时属于两堆。",
        Step::Recursion => "检查之前先问：剩下的是什么问题？等有人说出“还是同一个问题”。",
        Step::AddUp => "问问为什么是相加而不是相乘。在黑板上把第三个小棋盘再拆一次。",
        Step::BaseCases => "每一题都举手表决。第三题是答案错误的常见原因。",
        Step::Computer => "每人走一步。在第一次拿起车和第一次跳过时放慢速度，指给大家看调用栈。",
        Step::Calls => "提醒大家行号从这里起改为从 0 开始，并且 `used` 是所有调用共用的。",
        Step::Order => {
            "课前先打开这一部分运行一次，因为第一次要下载语言。故意把撤销放在调用前面，看看它怎么说。"
        }
        Step::Bug => {
            "先运行，让同学两人一组解释棋盘上的情况，再说是哪一行。作业布置“补上空缺”和“完整写出来”。"
        }
        Step::Prune => "每次预测都举手表决。问问只放 2 个车时剪枝能省多少：很少，因为行有富余。",
        Step::Remember => "把树折起、展开几次，跟踪两次调用如何合进同一格。这就是动态规划。",
        Step::Queens => "问问记忆化还管不管用：它还得记下斜线，那样就很少有相同的调用了。",
        Step::LookAhead => "问问在没有空洞的棋盘上它能省多少：不会比剪枝省得更多。",
        Step::Fewest => {
            "试探时先选靠上或靠左的格子，它通向死路，正好让大家回溯一次。作业布置“控制在预算内”。"
        }
        Step::Estimate => {
            "先一次一次地走，看看结果多么分散，再走一百次。时间不够可以跳过这一部分。"
        }
        // These are homework.
        Step::Fill | Step::Write | Step::Budget => "",
    }
}
