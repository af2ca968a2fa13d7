# Wounds shrink a creature's pools as they do a character's, from 5 health down.
creatures:
  thug:
    name: [Thug, 打手, 暴徒]
    kind: mortal
    stats: {max_hp: 6, strength: 3, dexterity: 2, stamina: 2, wits: 2, brawl: 2, melee: 2}
    actions:
      pipe: {name: [Hard blow, 猛击], attack: melee, effects: [{damage: {bashing: "{4 + extra}d10cs>=6"}}]}
  gunman:
    name: [Gunman, 枪手, gangster, 黑帮分子]
    kind: mortal
    stats: {max_hp: 6, strength: 2, dexterity: 3, stamina: 2, wits: 2, brawl: 1, firearms: 2}
    actions:
      pistol: {name: [Pistol, 手枪], attack: ranged, reach: far, effects: [{damage: {gunshot: "{4 + extra}d10cs>=6"}}]}
  police_officer:
    name: [Police officer, 警察, cop, guard, security guard, 保安]
    kind: mortal
    stats: {max_hp: 7, strength: 2, dexterity: 2, stamina: 2, wits: 2, armour: 1, brawl: 2, melee: 2, firearms: 3}
    actions:
      baton: {name: [Baton, 警棍], attack: melee, effects: [{damage: {bashing: "{3 + extra}d10cs>=6"}}]}
      pistol: {name: [Pistol, 手枪], attack: ranged, reach: far, effects: [{damage: {gunshot: "{4 + extra}d10cs>=6"}}]}
  hunter:
    name: [Hunter, 猎人]
    kind: mortal
    stats: {max_hp: 7, strength: 3, dexterity: 3, stamina: 3, wits: 3, armour: 1, willpower: 8, brawl: 2, melee: 3, firearms: 2}
    actions:
      machete: {name: [Machete, 砍刀], attack: melee, effects: [{damage: {lethal: "{5 + extra}d10cs>=6"}}]}
      shotgun: {name: [Shotgun, 霰弹枪], attack: ranged, reach: near, effects: [{damage: {gunshot: "{6 + extra}d10cs>=6"}}]}
    tactics: {strikes: weakest, breaks_at: 0.2}
  guard_dog:
    name: [Guard dog, 看门犬, dog, wolf, 狗, 狼]
    kind: animal
    stats: {max_hp: 6, strength: 3, dexterity: 3, stamina: 2, wits: 3, brawl: 2, athletics: 2}
    actions:
      bite: {name: [Bite, 撕咬], attack: melee, skill: brawl, effects: [{damage: {lethal: "{3 + extra}d10cs>=6"}}]}
  ghoul:
    name: [Ghoul, 血仆, thrall]
    kind: mortal
    stats: {max_hp: 7, strength: 4, dexterity: 3, stamina: 3, wits: 2, brawl: 3}
    actions:
      fists: {name: [Fists, 拳头], attack: melee, skill: brawl, effects: [{damage: {bashing: "{5 + extra}d10cs>=6"}}]}
    tactics: {breaks_at: 0}
  brute:
    name: [Brute, 巨汉, enforcer]
    stats: {max_hp: 9, strength: 5, dexterity: 3, stamina: 4, wits: 2, brawl: 3}
    actions:
      blow: {name: [Heavy blow, 重击], attack: melee, skill: brawl, effects: [{damage: {bashing: "{6 + extra}d10cs>=6"}}]}
  monster:
    name: [Monster, 怪物]
    stats: {max_hp: 12, strength: 6, dexterity: 3, stamina: 4, wits: 3, brawl: 3}
    actions:
      rend: {name: [Rend, 撕裂], attack: melee, skill: brawl, effects: [{damage: {lethal: "{5 + extra}d10cs>=6"}}]}
    multiattack: [{rend: 2}]
  zombie:
    name: [Zombie, 僵尸, walking corpse]
    kind: undead
    stats: {max_hp: 9, strength: 3, dexterity: 1, stamina: 3, wits: 1, brawl: 3}
    actions:
      grasp: {name: [Dead hands, 死人之手], attack: melee, skill: brawl, effects: [{damage: {bashing: "{4 + extra}d10cs>=6"}}]}
    resistant: [gunshot]
    never: [cowed]
  ghost:
    name: [Ghost, 幽灵, wraith, spectre, 鬼魂]
    kind: undead
    stats: {max_hp: 7, strength: 1, dexterity: 3, stamina: 1, wits: 3, brawl: 3}
    actions:
      touch: {name: [Grave chill, 墓穴寒意], attack: melee, skill: brawl, effects: [{damage: {lethal: "{3 + extra}d10cs>=6"}}]}
    resistant: [bashing, lethal, gunshot]
    never: [grappled, prone]
  vampire:
    name: [Vampire, 吸血鬼, 血族]
    kind: vampire
    stats: {max_hp: 8, strength: 4, dexterity: 3, stamina: 3, wits: 3, brawl: 3, athletics: 2}
    actions:
      fangs: {name: [Fangs, 獠牙], attack: melee, skill: brawl, effects: [{damage: {aggravated: "{5 + extra}d10cs>=6"}}]}
    resistant: [bashing, gunshot]
    vulnerable: [fire]
  elder_vampire:
    name: [Elder vampire, 吸血鬼长老, elder, 长老]
    kind: vampire
    stats: {max_hp: 10, strength: 5, dexterity: 4, stamina: 5, wits: 4, willpower: 9, brawl: 4, athletics: 3}
    actions:
      talons: {name: [Talons, 利爪], attack: melee, skill: brawl, effects: [{damage: {aggravated: "{6 + extra}d10cs>=6"}}]}
      gaze:
        name: [Dreadful gaze, 恐惧凝视]
        cost: bonus
        reach: near
        effects: [{save: {stat: willpower, dc: 8}, gives: [cowed], lasting: {until: target_end}}]
    multiattack: [{talons: 2}]
    resistant: [bashing, gunshot]
    vulnerable: [fire]
  werewolf:
    name: [Werewolf, 狼人]
    kind: shifter
    stats: {max_hp: 10, strength: 6, dexterity: 3, stamina: 4, wits: 3, brawl: 3, athletics: 3}
    actions:
      claws: {name: [Claws, 利爪], attack: melee, skill: brawl, effects: [{damage: {aggravated: "{5 + extra}d10cs>=6"}}]}
    multiattack: [{claws: 2}]
    vulnerable: [silver]
    traits:
      - name: [Wounds close, 伤口愈合]
        triggers: {own_start: {reach: self, side: ally, effects: [{heal: 1}]}}
        stopped_by: [silver, fire, aggravated]
