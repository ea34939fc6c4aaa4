help-site = Собрать Lonetable как статический сайт, чтобы играть на телефоне без сервера.
    .usage = lonetable site ПАПКА [КЛЮЧИ]
    .more = Выложите папку на любой хостинг с HTTPS. Для сборки нужен Node.js, а в первый раз ещё и интернет.
    .examples =
        lonetable site public
        lonetable site public --pack my-cards.xlsx
help-site-packs = Свой набор для главной страницы. Укажите по разу для каждого.
    .value = ФАЙЛ
