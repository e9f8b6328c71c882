#!/usr/bin/env bash
# Changes to saves and data that once loaded and then crashed. tests/soak/extremes.sh tries all the others.
set -euo pipefail
source "$1/tests/support/display.sh"
source=$1 build=$2
cd "$scratch"

# survives GAME KIND CHANGE...
survives() {
    local IFS='|'
    [[ -d $1 ]] || "$source/tests/fuzz/seeds.sh" "$build/bin/$1" "$1"
    TINE_ONLY="*@(${*:3})*" "$build/tests/extremes-$1" "$2" "$1"/{2,1}.save || fail "$1, $2"
}

survives bunker world 'gun.last_rate' 'loses its visit' 'rooms.focus'
survives bunker data 'transform.position'
survives warden world 'body.shape.model' 'body.shape.node'
survives warden data '.steering is added' '.foe is added' 'kit.body is added' 'nav_blocker.size' 'hero.offset'
survives outpost world 'gains a flight_log' 'gains a door' 'threads.story' 'rider.vehicle'
survives outpost data 'hero.transform.scale' 'craft.mover is added'
survives heist world 'maze.doors is' 'tomb.chambers is'
