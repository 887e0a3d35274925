//! The words that tests are typed with, one language to a row. The lists are model-written.
//! Entries are in lower case with `|` between, and spelled as they are typed, accents and all.

pub struct Language {
    /// Opens a question: “Question 3”.
    pub question: &'static str,
    /// Stands before an answer's letter or number, or above the answers: “Option B”, “Choices”.
    pub choice: &'static str,
    /// Opens the key of one question: “Answer: B”, “The answer is B”.
    pub key: &'static str,
    /// Heads a list of the keys of many questions.
    pub key_list: &'static str,
    pub explanation: &'static str,
    /// Opens an explanation under the answers, but is part of the question above them.
    pub note: &'static str,
    /// Heads a group of questions: “Part 2”.
    pub section: &'static str,
    /// Opens a text to read.
    pub passage: &'static str,
    /// In brackets after an answer: “(correct)”.
    pub right: &'static str,
    /// After a letter: “B is correct”.
    pub is_right: &'static str,
    pub wrong: &'static str,
    pub and: &'static str,
    /// Each word for true, with its opposite.
    pub truths: &'static [(&'static str, &'static str)],
}

pub const LANGUAGES: [Language; 15] = [
    // English
    Language {
        question: "question|questions|question no|question number|ques|que|qn|q|q.no|q no|problem|\
            exercise|item|mcq",
        choice: "option|options|choice|choices|answer choices|answer options|possible answers|letter|\
            option no|option no.|opt",
        key: "answer|answers|ans|correct|correct answer|correct answers|correct answer(s)|\
            correct option|correct options|correct choice|correct ans|right answer|best answer|\
            final answer|key|answer key|solution|show answer|show the answer|view answer|\
            see answer|reveal answer|the answer is|answer is|the correct answer is|\
            correct answer is|the correct answers are|the answers are|the right answer is|\
            the correct option is|correct option is|the correct choice is|the best answer is|\
            answer and explanation|answer & explanation|suggested answer|correct response|\
            right option|answer(s)|accepted answers|sol",
        key_list: "answers|answer key|answers key|answer keys|key|keys|correct answers|solutions|\
            answer sheet|mark scheme",
        explanation: "explanation|explanations|feedback|rationale|reasoning|\
            justification|detailed explanation|exp",
        note: "hint|tip|reason|why|note|notes|reference|references|source",
        section: "part|section|chapter|unit|topic|round|module|lesson|week",
        passage: "passage|read the following|read the passage|read the text|read this",
        right: "correct|correct answer|right answer|answer|ans|correct option",
        is_right: "is correct|is the correct|are correct|is right|are right|is the right|is the answer",
        wrong: "incorrect|wrong|wrong answer",
        and: "and",
        truths: &[("True", "False")],
    },
    // Spanish
    Language {
        question: "pregunta|preguntas|cuestión|ejercicio",
        choice: "opción|opcion|opciones|alternativas|inciso|letra|la",
        key: "respuesta|respuestas|respuesta correcta|respuestas correctas|opción correcta|\
            correcta|solución|solucion|clave|rpta|resp|ver respuesta|mostrar respuesta|\
            la respuesta es|la respuesta correcta es|la opción correcta es",
        key_list: "respuestas|respuestas correctas|soluciones|solucionario|clave de respuestas|\
            claves|hoja de respuestas",
        explanation: "explicación|explicacion|justificación|retroalimentación",
        note: "nota|pista|referencia",
        section: "parte|sección|capítulo|unidad|tema|bloque",
        passage: "lee el siguiente|lea el siguiente|lee el texto|lea el texto",
        right: "correcta|correcto|respuesta correcta",
        is_right: "es correcta|es la correcta|es la respuesta",
        wrong: "incorrecta|incorrecto",
        and: "y",
        truths: &[("Verdadero", "Falso"), ("Verdadera", "Falsa"), ("Cierto", "Falso")],
    },
    // Portuguese
    Language {
        question: "questão|questao|questões|pergunta|exercício",
        choice: "alternativa|alternativas|opção|opções|letra",
        key: "resposta|respostas|resposta correta|resposta certa|respostas corretas|\
            alternativa correta|correta|gabarito|r|solução|ver resposta|a resposta é|\
            a resposta correta é|a alternativa correta é",
        key_list: "gabarito|respostas|respostas corretas|soluções",
        explanation: "explicação|justificativa|comentário|resolução",
        note: "referência",
        section: "parte|seção|secção|capítulo|unidade|tema",
        passage: "leia o texto|leia o trecho",
        right: "correta|correto|certa|resposta correta",
        is_right: "está correta|é a correta",
        wrong: "incorreta|errada",
        and: "e",
        truths: &[("Verdadeiro", "Falso"), ("Verdadeira", "Falsa"), ("Certo", "Errado")],
    },
    // French
    Language {
        question: "question|question n°|exercice",
        choice: "choix|proposition|propositions|réponses possibles",
        key: "réponse|reponse|réponses|bonne réponse|bonnes réponses|réponse correcte|\
            réponses correctes|réponse(s)|bonne(s) réponse(s)|corrigé|correction|\
            voir la réponse|la réponse est|\
            la bonne réponse est|la réponse correcte est",
        key_list: "réponses|corrigé|correction|bonnes réponses",
        explanation: "explication|explications",
        note: "remarque|référence",
        section: "partie|chapitre|thème|unité",
        passage: "lisez le texte|lis le texte",
        right: "correcte|bonne réponse|la bonne réponse|juste",
        is_right: "est correcte|est la bonne",
        wrong: "incorrecte|mauvaise réponse",
        and: "et",
        truths: &[("Vrai", "Faux")],
    },
    // German
    Language {
        question: "frage|fragen|aufgabe",
        choice: "antwortmöglichkeiten|optionen",
        key: "antwort|antworten|richtige antwort|richtige antworten|korrekte antwort|richtig|\
            lösung|loesung|antwort anzeigen|die antwort ist|die richtige antwort ist|\
            die richtige antwort lautet|richtig ist",
        key_list: "antworten|lösungen|lösungsschlüssel|richtige antworten",
        explanation: "erklärung|erläuterung|begründung",
        note: "quelle",
        section: "teil|abschnitt|kapitel|thema",
        passage: "lies den text|lesen sie den",
        right: "richtig|korrekt|richtige antwort",
        is_right: "ist richtig|ist korrekt",
        wrong: "falsch",
        and: "und",
        truths: &[("Wahr", "Falsch"), ("Richtig", "Falsch")],
    },
    // Italian
    Language {
        question: "domanda|quesito",
        choice: "opzione|opzioni",
        key: "risposta|risposta corretta|risposta esatta|soluzione|la risposta corretta è",
        key_list: "risposte|soluzioni|risposte corrette",
        explanation: "spiegazione",
        note: "nota",
        section: "sezione|capitolo",
        passage: "leggi il testo|leggi il brano",
        right: "corretta|corrette|esatta",
        is_right: "è corretta",
        wrong: "errata|sbagliata|errate|sbagliate",
        and: "e",
        truths: &[("Vero", "Falso")],
    },
    // Russian and Ukrainian
    Language {
        question: "вопрос|вопросы|задание|задача|питання|запитання",
        choice: "вариант|варианты|варианты ответа|варианты ответов|варіант",
        key: "ответ|ответы|правильный ответ|правильные ответы|верный ответ|верные ответы|правильный вариант|\
            показать ответ|відповідь|правильна відповідь",
        key_list: "ответы|правильные ответы|ключ|ключи|ключ к тесту|эталоны ответов|відповіді",
        explanation: "объяснение|пояснение|обоснование|комментарий|решение|пояснення",
        note: "примечание",
        section: "часть|раздел|глава|тема|розділ",
        passage: "прочитайте текст|прочитай текст",
        right: "верно|правильно|правильный|верный|правильный ответ|верный ответ",
        is_right: "верен|правильный",
        wrong: "неверно|неправильно",
        and: "и|і|та",
        truths: &[("Верно", "Неверно"), ("Правда", "Ложь"), ("Истина", "Ложь")],
    },
    // Vietnamese
    Language {
        question: "câu|câu hỏi|câu số|cau|bài",
        choice: "phương án|lựa chọn|các lựa chọn",
        key: "đáp án|đáp án đúng|đáp án là|đáp án đúng là|dap an|trả lời|câu trả lời|\
            câu trả lời đúng|chọn|chọn đáp án|đa|xem đáp án",
        key_list: "đáp án|bảng đáp án",
        explanation: "giải thích|lời giải|hướng dẫn giải",
        note: "ghi chú",
        section: "phần|chương|chủ đề",
        passage: "đọc đoạn",
        right: "đúng|đáp án đúng|đáp án",
        is_right: "đúng",
        wrong: "sai",
        and: "và",
        truths: &[("Đúng", "Sai")],
    },
    // Chinese, simplified and traditional
    Language {
        question: "第|问题|問題|题目|題目|题|題|题干",
        choice: "选项|選項",
        key: "答案|正确答案|正確答案|参考答案|參考答案|标准答案|標準答案|答|解答|答案是|答案为|答案為|\
            正确答案是|正確答案是|正确答案为|查看答案|故选",
        key_list: "答案|参考答案|參考答案|标准答案|標準答案",
        explanation: "解析|答案解析|解释|解釋|详解|詳解|试题解析",
        note: "说明|說明",
        section: "第|单元|單元|一、|二、|三、|四、|五、",
        passage: "阅读下|閱讀下",
        right: "正确|正確|正确答案|正確答案|答案",
        is_right: "正确|正確",
        wrong: "错误|錯誤",
        and: "和|与|與",
        truths: &[("正确", "错误"), ("正確", "錯誤"), ("对", "错"), ("對", "錯"), ("√", "×")],
    },
    // Japanese
    Language {
        question: "問|設問",
        choice: "選択肢",
        key: "正解|答え|正答|正解は",
        key_list: "解答|解答一覧",
        explanation: "解説",
        note: "注",
        section: "パート",
        passage: "次の文章",
        right: "正解",
        is_right: "が正しい",
        wrong: "不正解",
        and: "と",
        truths: &[("正しい", "誤り"), ("○", "×")],
    },
    // Korean
    Language {
        question: "문제",
        choice: "보기",
        key: "정답|답",
        key_list: "정답|정답표",
        explanation: "해설",
        note: "참고",
        section: "단원",
        passage: "다음 글을",
        right: "정답",
        is_right: "이 정답",
        wrong: "오답",
        and: "및",
        truths: &[("참", "거짓")],
    },
    // Arabic
    Language {
        question: "السؤال|سؤال|س|الأسئلة",
        choice: "الخيار|الخيارات|الاختيارات",
        key: "الإجابة|الاجابة|الإجابة الصحيحة|الاجابة الصحيحة|الجواب|الجواب الصحيح|الحل|إجابة|\
            الإجابة هي|الجواب هو|الإجابة الصحيحة هي|الاجابة الصحيحة هي",
        key_list: "الإجابات|الاجابات|الإجابات الصحيحة|الأجوبة|مفتاح الإجابة|مفتاح الإجابات",
        explanation: "الشرح|التفسير|التوضيح|التعليل",
        note: "ملاحظة",
        section: "الجزء|القسم|الفصل|الوحدة",
        passage: "اقرأ النص",
        right: "صحيح|صحيحة|الإجابة الصحيحة",
        is_right: "صحيح",
        wrong: "خطأ|خاطئة",
        and: "و",
        truths: &[("صح", "خطأ"), ("صحيح", "خطأ"), ("صواب", "خطأ"), ("صحيح", "خاطئ")],
    },
    // Hindi
    Language {
        question: "प्रश्न|प्र|सवाल|प्रश्न संख्या",
        choice: "विकल्प",
        key: "उत्तर|सही उत्तर|जवाब|सही जवाब|सही विकल्प|सही उत्तर है",
        key_list: "उत्तर|उत्तरमाला|उत्तर कुंजी",
        explanation: "व्याख्या|स्पष्टीकरण",
        note: "नोट",
        section: "भाग|खंड|अध्याय|इकाई",
        passage: "गद्यांश|निम्नलिखित गद्यांश",
        right: "सही|सही उत्तर",
        is_right: "सही है",
        wrong: "गलत",
        and: "और|तथा|एवं",
        truths: &[("सत्य", "असत्य"), ("सही", "गलत"), ("सही", "ग़लत")],
    },
    // Indonesian and Malay
    Language {
        question: "soal|soalan|pertanyaan",
        choice: "pilihan",
        key: "jawaban|jawapan|jawab|kunci|kunci jawaban|jawaban benar|jawaban yang benar",
        key_list: "kunci jawaban|jawaban|jawapan",
        explanation: "pembahasan|penjelasan",
        note: "catatan",
        section: "bagian|bab",
        passage: "bacalah teks",
        right: "jawaban benar|benar",
        is_right: "benar",
        wrong: "salah",
        and: "dan",
        truths: &[("Benar", "Salah")],
    },
    // Turkish
    Language {
        question: "soru",
        choice: "seçenek|seçenekler",
        key: "cevap|doğru cevap|yanıt|doğru yanıt",
        key_list: "cevaplar|cevap anahtarı",
        explanation: "açıklama|çözüm",
        note: "kaynak",
        section: "bölüm|ünite",
        passage: "aşağıdaki metni",
        right: "doğru",
        is_right: "doğrudur",
        wrong: "yanlış",
        and: "ve",
        truths: &[("Doğru", "Yanlış")],
    },
];

/// What a forum or a marked paper puts after an answer, as it spells it.
pub const BADGES: [&str; 2] = ["Most Voted", "未选"];

/// What a question is worth, on a line of its own: “2 points”.
pub const POINTS: &str = "point points pt pts mark marks punto puntos ponto pontos punkt punkte \
    балл балла баллов điểm 分";

/// What answers are lettered with, in order and in lower case. Of two that fit, the first is meant.
pub const ALPHABETS: [&str; 16] = [
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
    "а б в г д е ж з и к",
    "أ ب ج د ه و ز ح ط ي",
    "أ ب ت ث ج ح خ د ذ ر",
    "क ख ग घ ङ च छ ज झ ञ",
    "अ ब स द इ",
    "α β γ δ ε ζ η θ ι κ",
    "א ב ג ד ה ו ז ח ט י",
    "甲 乙 丙 丁 戊 己 庚 辛 壬 癸",
    "ア イ ウ エ オ カ キ ク ケ コ",
    "가 나 다 라 마 바 사 아 자 차",
    "ก ข ค ง จ ฉ ช ซ ฌ ญ",
    "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩",
    "i ii iii iv v vi vii viii ix x",
    "ए बी सी डी ई",
    "1 2 3 4 5 6 7 8 9 10 11",
];

/// Latin and Cyrillic letters that look the same, and are typed for each other.
pub const TWINS: [(&str, &str); 4] = [("a", "а"), ("b", "в"), ("c", "с"), ("e", "е")];

/// With these a question points at a picture.
pub const SEE_PICTURE: [&str; 12] = [
    "refer to the exhibit",
    "figure below",
    "diagram below",
    "image below",
    "picture below",
    "following figure",
    "following diagram",
    "siguiente figura",
    "figura abaixo",
    "на рисунке",
    "hình vẽ",
    "如图所示",
];
