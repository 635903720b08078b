//! Chinese for the verdict on a program.

use rookery::teach::judge::{Form, Symptom, Weakness};

use super::signs::{caught, cause, crash, sign, warning};
use crate::text::entries::Verdict;
use crate::text::numbers::grouped;

pub const VERDICT: Verdict = Verdict {
    title: "评测结果",
    waiting: "评测结果会显示在这里：你的程序答错的最小棋盘，以及错在哪一类。",
    command_line: "如果安装了 Rookery 的命令行程序，一条命令就能完成这三步：",
    mend_input: "下方的输入中有数据且没有错误时，才能进行核对。",
    examining: "正在核对…",
    accepted: "通过（Accepted）",
    all_right: |cases| format!("{} 组数据全部正确。", grouped(&cases)),
    untested: "目前都对",
    weakness: |weakness| match weakness {
        Weakness::Passes(known) => {
            format!("但这份输入太弱，说明不了什么：犯了“{}”的程序也能通过。", cause(known).0)
        }
        Weakness::NoDenseBoard => "但这份输入里没有稠密的棋盘，测不出速度和溢出。".to_owned(),
        Weakness::FewCases => "但这份输入太短，有些程序要到很多组数据之后才出错。".to_owned(),
    },
    other_seed: [
        "这份输出像是另一个测试文件的",
        "每个测试文件都有的那些数据，它都答对了；由种子生成的数据则对不上。请在下面输入你当时用的种子，或重新获取测试文件。",
    ],
    try_test_file: "请用第 1 步的测试数据运行你的程序。",
    checked_against: |is_test_file, cases| {
        let input = if is_test_file { "测试数据" } else { "下方的输入" };
        format!("核对所用的是{input}，共 {} 组。", grouped(&cases))
    },
    check_against_test: "改用测试数据核对",
    remark: |line| format!("“{line}”这样的行被当作控制台的提示，没有计入。"),
    echo: "输出里夹着的输入也没有计入。如果那是程序自己输出的，评测机不会接受。",
    symptom: |symptom| match symptom {
        Symptom::TooMany => "答案错误：偏大",
        Symptom::TooFew => "答案错误：偏小",
        Symptom::State => "答案错误：数据之间相互影响",
        Symptom::Output => "答案错误：不是每组一个数",
        Symptom::Crash => "运行错误（Runtime Error）",
        Symptom::Timeout => "超时（Time Limit Exceeded）",
    },
    wrong_count: |wrong, answers| {
        format!("{} 组数据中有 {} 组错误。", grouped(&answers), grouped(&wrong))
    },
    wrong_length: |given, cases| {
        format!("共 {} 组数据，输出却有 {} 个答案。", grouped(&cases), grouped(&given))
    },
    right_so_far: |count| format!("前 {} 个答案是对的。", grouped(&count)),
    stray: |line, text| format!("第 {line} 行不只是一个数：“{text}”。"),
    crowded: |line| format!("第 {line} 行有多个数。"),
    difference: |right, printed| match printed {
        Some(printed) if printed != right => format!("应为 {right}，实际输出 {printed}"),
        _ => format!("应为 {right}"),
    },
    placements: |shown, is_all| match shown {
        0 => "不存在任何方案。".to_owned(),
        _ if is_all => "正确的方案：".to_owned(),
        _ => format!("前 {shown} 个正确的方案："),
    },
    copy_cases: |cases| match cases {
        1 => "复制为输入".to_owned(),
        _ => format!("把这 {} 组复制为输入", grouped(&cases)),
    },
    open_case: "在棋盘上打开",
    if_right_there: "如果你的程序在这份输入上是对的，说明和更早的数据有关。",
    copy_up_to: |case| format!("复制第 1 到 {case} 组"),
    sign,
    crash,
    warning,
    caught,
    likely_causes: |_| "可能的原因",
    no_cause: "没有哪种已知错误会恰好输出这些答案。",
    cause,
    evidence,
    to_lab: "在错误实验室中查看",
};

fn evidence(form: Form, cases: usize) -> String {
    let features = [
        (form.is_pruned(), "带剪枝"),
        (form.memo, "带记忆化"),
        (form.row_marks, "带行标记"),
        (form.by_columns, "行列互换"),
    ];
    let mut description = "犯了这个错误".to_owned();
    for (_, feature) in features.iter().filter(|(has, _)| *has) {
        description += &format!("、{feature}");
    }
    format!(
        "{description}的程序，在 {} 组数据上的输出都和你的相同。你的程序也可能错在别处。在那个程序里：",
        grouped(&cases)
    )
}
