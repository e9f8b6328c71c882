# How a match goes. New Game picks the map and the difficulty; any value can be changed with --set.
map: meadow
difficulty: normal

money: 200
lives: 30
waves: 30

wave_bonus: 25
early_bonus: 0.5
refund: 0.7
crowding: 0.025
upgrade_cost: 0.7
upgrade_cost_growth: 1.55

least_gain: 0.03
most_gain: 0.05
first_promotions: 0.2
promotion_rate: 0.072
group_size: 20
least_gap: 0.45
most_gap: 0.9
opening: [grumble, cinder, boulder]
roster: [grumble, flitter, cinder, drip, boulder, wisp]
bosses: [granite_king, magma_toad, night_queen]
boss_every: 10

candidates: 10
fork_delay: 60
choice_delay: 120
severities: [0.1, 0.55, 1]

first_build_time: 90
build_time: 18
