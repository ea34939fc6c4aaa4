dm-card-index = { $value }
dm-card-down = A face-down card
dm-joker = Joker
