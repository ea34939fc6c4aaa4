print-contents-dead-and-alive = Лист с городом, таблицы и правила.
