creatures:
  ruffian:
    name: [Ruffian, 无赖, townsman, villager, 村民]
    kind: human
    stats: {max_hp: 9, str: 50, con: 45, siz: 50, dex: 45, pow: 40, brawl: 30, dodge: 20}
    actions:
      blow: {name: [Clumsy blow, 笨拙的一击], attack: melee, effects: [{damage: {blunt: 1d3+mod}}]}
  brute:
    name: [Brute, 巨汉, bear, 熊]
    stats: {max_hp: 17, armour: 1, str: 85, con: 80, siz: 90, dex: 40, pow: 45, brawl: 45, dodge: 20}
    actions:
      blow: {name: [Heavy blow, 重击], attack: melee, effects: [{damage: {blunt: 1d4+mod}}]}
  nameless_thing:
    name: [Nameless thing, 无名之物, monster, 怪物]
    kind: horror
    stats: {max_hp: 22, armour: 2, str: 90, con: 120, siz: 100, dex: 55, pow: 70, brawl: 45, dodge: 20}
    on_sight: {sanity: 1/1d8}
    actions:
      rend: {name: [Rend, 撕裂], attack: melee, effects: [{damage: {cutting: 1d4+mod}}]}
    multiattack: [{rend: 2}]
  cultist:
    name: [Cultist, 邪教徒]
    kind: human
    stats: {max_hp: 10, str: 50, con: 50, siz: 55, dex: 50, pow: 40, brawl: 35, dodge: 25}
    actions:
      knife: {name: [Knife, 小刀], attack: melee, impales: true, effects: [{damage: {piercing: 1d4+mod}}]}
    tactics: {breaks_at: 0.15}
  cult_leader:
    name: [Cult leader, 邪教首领, sorcerer, 巫师]
    kind: human
    stats: {max_hp: 12, str: 45, con: 65, siz: 55, dex: 60, pow: 85, brawl: 40, dodge: 35}
    actions:
      dagger: {name: [Ritual dagger, 仪式匕首], attack: melee, impales: true, effects: [{damage: {piercing: 1d4+1+mod}}]}
      wither:
        name: [Withering word, 枯萎之语]
        reach: near
        magical: true
        uses: {times: 2, per: long}
        effects: [{save: {stat: pow}, damage: {unearthly: 2d4}}]
    tactics: {strikes: weakest, breaks_at: 0.25}
  thug:
    name: [Thug, 打手, 暴徒]
    kind: human
    stats: {max_hp: 13, str: 65, con: 60, siz: 70, dex: 45, pow: 45, brawl: 45, dodge: 25}
    actions:
      cosh: {name: [Hard blow, 猛击], attack: melee, effects: [{damage: {blunt: 1d4+mod}}]}
  gangster:
    name: [Gangster, 黑帮枪手, gunman, 枪手]
    kind: human
    stats: {max_hp: 11, str: 55, con: 55, siz: 60, dex: 60, pow: 50, brawl: 40, dodge: 30, handgun: 45}
    actions:
      fists: &fists {name: [Fists, 拳头], attack: melee, effects: [{damage: {blunt: 1d3+mod}}]}
      revolver: &revolver
        name: [Revolver, 左轮手枪]
        attack: ranged
        reach: far
        far_difficulty: hard
        impales: true
        holds: 6
        jams_from: 100
        effects: [{damage: {gunshot: 1d10}}]
  police_officer:
    name: [Police officer, 警察, policeman, constable, guard, 警卫]
    kind: human
    stats: {max_hp: 12, str: 60, con: 60, siz: 60, dex: 55, pow: 55, brawl: 50, dodge: 30, handgun: 40}
    actions:
      truncheon: {name: [Truncheon, 警棍], attack: melee, effects: [{damage: {blunt: 1d6+mod}}]}
      revolver: *revolver
  guard_dog:
    name: [Guard dog, 看门犬, dog, wolf, 狗, 狼]
    kind: animal
    stats: {max_hp: 8, str: 45, con: 55, siz: 30, dex: 70, pow: 35, brawl: 50, dodge: 40}
    actions:
      bite: {name: [Bite, 撕咬], attack: melee, effects: [{damage: {piercing: 1d6}}]}
  rat_swarm:
    name: [Rat swarm, 鼠群, rats]
    kind: animal
    stats: {max_hp: 9, str: 35, con: 55, siz: 35, dex: 70, pow: 30, brawl: 40, dodge: 40}
    resistant: [gunshot, piercing]
    never: [grappled, prone]
    actions:
      bites: {name: [Bites, 群咬], attack: melee, effects: [{damage: {piercing: 1d3}}]}
  zombie:
    name: [Zombie, 僵尸, walking corpse, 丧尸]
    kind: undead
    stats: {max_hp: 14, str: 75, con: 80, siz: 60, dex: 30, pow: 5, brawl: 30, dodge: 0}
    resistant: [gunshot, piercing]
    immune: [venom]
    on_sight: {sanity: 0/1d8}
    actions:
      fists: *fists
  ghoul:
    name: [Ghoul, 食尸鬼]
    kind: servitor
    stats: {max_hp: 13, str: 75, con: 65, siz: 65, dex: 65, pow: 60, brawl: 40, dodge: 35}
    resistant: [gunshot]
    on_sight: {sanity: 0/1d6}
    actions:
      claws: {name: [Claws, 利爪], attack: melee, effects: [{damage: {cutting: 1d6+mod}}]}
    multiattack: [{claws: 2}]
  deep_one:
    name: [Deep one, 深潜者]
    kind: servitor
    stats: {max_hp: 14, armour: 1, str: 70, con: 60, siz: 80, dex: 50, pow: 50, brawl: 45, dodge: 25}
    on_sight: {sanity: 0/1d6}
    actions:
      claws: {name: [Webbed claws, 蹼爪], attack: melee, effects: [{damage: {cutting: 1d6+mod}}]}
  serpent_person:
    name: [Serpent person, 蛇人, serpent people, serpent man]
    kind: servitor
    stats: {max_hp: 11, armour: 1, str: 55, con: 55, siz: 55, dex: 70, pow: 70, brawl: 45, dodge: 35}
    on_sight: {sanity: 0/1d6}
    actions:
      fangs:
        name: [Fangs, 毒牙]
        attack: melee
        effects: [{damage: {piercing: 1d4}}, {save: {stat: con}, damage: {venom: 1d6}}]
  mi_go:
    name: [Mi-go, 米·戈, 米戈]
    kind: servitor
    stats: {max_hp: 11, str: 55, con: 55, siz: 55, dex: 70, pow: 70, brawl: 45, dodge: 35}
    resistant: [gunshot, piercing]
    on_sight: {sanity: 0/1d6}
    actions:
      pincers: {name: [Pincers, 螯钳], attack: melee, effects: [{damage: {cutting: 1d6+mod}}]}
    multiattack: [{pincers: 2}]
  nightgaunt:
    name: [Nightgaunt, 夜魇]
    kind: servitor
    stats: {max_hp: 12, armour: 2, str: 55, con: 55, siz: 65, dex: 65, pow: 50, brawl: 45, dodge: 35}
    on_sight: {sanity: 0/1d6}
    actions:
      clutch:
        name: [Clutch, 攫抓]
        attack: melee
        effects: [{damage: {blunt: 1d4}, gives: [grappled], lasting: {escape: contest}}]
  dimensional_shambler:
    name: [Dimensional shambler, 空鬼, shambler]
    kind: servitor
    stats: {max_hp: 18, armour: 3, str: 90, con: 85, siz: 95, dex: 50, pow: 55, brawl: 45, dodge: 25}
    on_sight: {sanity: 0/1d10}
    actions:
      talons: {name: [Talons, 巨爪], attack: melee, effects: [{damage: {cutting: 1d6+mod}}]}
    multiattack: [{talons: 2}]
  elder_thing:
    name: [Elder thing, 古老者]
    kind: horror
    stats: {max_hp: 24, armour: 5, str: 140, con: 115, siz: 125, dex: 75, pow: 60, brawl: 40, dodge: 35}
    never: [prone]
    on_sight: {sanity: 0/1d6}
    actions:
      tendrils:
        name: [Tendrils, 触须]
        attack: melee
        effects: [{damage: {blunt: 2d4}, gives: [grappled], lasting: {escape: contest}}]
    multiattack: [{tendrils: 3}]
  shoggoth:
    name: [Shoggoth, 修格斯]
    kind: horror
    stats: {max_hp: 60, str: 300, con: 200, siz: 400, dex: 20, pow: 50, brawl: 65, dodge: 0}
    resistant: [blunt, cutting, piercing, gunshot]
    never: [grappled, prone, blinded]
    on_sight: {sanity: 1d6/1d20}
    traits:
      - name: [It flows together again, 重新聚合]
        triggers: {own_start: {reach: self, side: ally, effects: [{heal: 2}]}}
        stopped_by: [fire, blast]
    actions:
      crush: {name: [Crush, 碾压], attack: melee, effects: [{damage: {blunt: 4d6}}]}
    multiattack: [{crush: 2}]
