traits:
  sneak_attack:
    name: [Sneak Attack, 偷袭]
    adds: {damage: "{sneak_dice}d6"}
    weapons: finesse
    only_if: upper_hand
    once_a_turn: true
  rage:
    name: [Rage, 狂暴]
    grants:
      name: [Rage, 狂暴]
      cost: bonus
      reach: self
      side: ally
      effects: [{gives: [raging], lasting: {rounds: 10, ends_on: [giver_down, idle]}}]
  second_wind:
    name: [Second Wind, 回气]
    uses: {per: short}
    grants:
      name: [Second Wind, 回气]
      cost: bonus
      reach: self
      side: ally
      effects: [{heal: "1d10+{character_level}"}]
  action_surge:
    name: [Action Surge, 动作如潮]
    uses: {per: short}
    grants: {name: [Action Surge, 动作如潮], cost: free, reach: self, side: ally, effects: [{extra: action}]}
  divine_smite:
    name: [Divine Smite, 至圣斩]
    grants:
      name: [Divine Smite, 至圣斩, smite]
      cost: free
      when: hitting
      slot: 1
      magical: true
      effects:
        - {only: {except_kinds: [undead, fiend]}, damage: {radiant: 2d8}}
        - {only: {kinds: [undead, fiend]}, damage: {radiant: 3d8}}
      scaling: {adds: {damage: {radiant: 1d8}}, most: 3}

conditions:
  raging:
    name: [Raging, 狂暴中]
    adds: {damage: "{rage_bonus}"}
    weapons: strong
    edge: {str: 1, athletics: 1, str_save: 1}
    resistant: [bludgeoning, piercing, slashing]
    cannot: [cast]
