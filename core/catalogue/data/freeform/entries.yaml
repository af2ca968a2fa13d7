gear:
  knife:
    name: [Knife, 小刀, dagger, 匕首, 刀]
    kinds: [weapon]
    use: {attack: either, reach: near, effects: [{damage: {physical: 1d6+1+mod}}]}
  sword:
    name: [Sword, 剑, blade, sabre, katana, machete, spear, 长剑, 长刀, 矛]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {physical: 1d8+1+mod}}]}
  club:
    name: [Club, 棍棒, staff, baton, crowbar, wrench, bat, 撬棍, 扳手]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {physical: 1d8+mod}}]}
  axe:
    name: [Axe, 斧, hammer, greatsword, 斧头, 大锤]
    kinds: [weapon]
    use: {attack: melee, effects: [{damage: {physical: 1d10+mod}}]}
  bow:
    name: [Bow, 弓, crossbow, sling, 弩]
    kinds: [weapon]
    use: {attack: ranged, reach: far, effects: [{damage: {physical: 1d8+mod}}]}
  pistol:
    name: [Pistol, 手枪, revolver, gun, handgun, blaster, six-shooter, 左轮手枪, 左轮, 枪]
    kinds: [weapon]
    use: {attack: ranged, reach: far, effects: [{damage: {physical: 1d8+mod}}]}
  rifle:
    name: [Rifle, 步枪, carbine, musket]
    kinds: [weapon]
    use: {attack: ranged, reach: far, effects: [{damage: {physical: 1d10+mod}}]}
  shotgun:
    name: [Shotgun, 霰弹枪, scattergun]
    kinds: [weapon]
    use: {attack: ranged, reach: near, effects: [{damage: {physical: 2d6+mod}}]}
  grenade:
    name: [Grenade, 手雷, bomb, dynamite, 炸弹, 炸药]
    use: {reach: near, targets: area, effects: [{damage: {fire: 2d6}}]}
  medkit:
    name: [Medkit, 医疗包, first aid kit, healing potion, bandages, 急救包, 治疗药水, 绷带]
    use: {side: ally, effects: [{heal: 2d6+2}]}
  armour: {name: [Body armour, 护甲, armour, armor, body armor, chain mail, bulletproof vest, 盔甲, 防弹衣], kinds: [protection], soak: 1}

creatures:
  minion:
    name: [Minion, 喽啰, thug, goon, bandit, cultist, henchman, 打手, 匪徒]
    kind: person
    stats: {max_hp: 4, ac: 10, force: 0}
    actions:
      attack: {name: [Wild swing, 乱打], attack: melee, effects: [{damage: {physical: 1d4}}]}
  fighter:
    name: [Fighter, 战士, guard, soldier, mercenary, 守卫, 士兵, 佣兵]
    kind: person
    stats: {max_hp: 9, ac: 12, force: 2}
    actions:
      attack: {name: [Practised blow, 老练的一击], attack: melee, effects: [{damage: {physical: 1d6}}]}
  shooter:
    name: [Shooter, 射手, gunslinger, gunman, archer, sniper, 枪手, 弓箭手]
    kind: person
    stats: {max_hp: 7, ac: 12, finesse: 2}
    actions:
      attack: {name: [Shot, 射击], attack: ranged, reach: far, effects: [{damage: {physical: 1d6+1}}]}
  assassin:
    name: [Assassin, 刺客, killer, 杀手]
    kind: person
    stats: {max_hp: 11, ac: 15, finesse: 4}
    actions:
      attack: {name: [Quick blade, 快刀], attack: melee, effects: [{damage: {physical: 1d6+2}}]}
    tactics: {strikes: weakest, breaks_at: 0.3}
  mystic:
    name: [Mystic, 术士, sorcerer, witch, psychic, mage, 巫师, 法师]
    kind: person
    stats: {max_hp: 9, ac: 11, wits: 3}
    actions:
      attack: {name: [Hex, 咒击], attack: ranged, reach: far, effects: [{damage: {uncanny: 1d8}}]}
  brute:
    name: [Brute, 壮汉, enforcer, ogre, 蛮汉]
    kind: person
    stats: {max_hp: 18, ac: 11, force: 3}
    actions:
      attack: {name: [Heavy blow, 重击], attack: melee, effects: [{damage: {physical: 1d8+1}}]}
  boss:
    name: [Boss, 首领, champion, warlord, 头目]
    kind: person
    stats: {max_hp: 32, ac: 14, force: 4, finesse: 2}
    actions:
      attack: {name: [Masterful blow, 凌厉的一击], attack: either, reach: near, effects: [{damage: {physical: 1d6+1}}]}
    multiattack: [{attack: 2}]
    tactics: {strikes: anyone, breaks_at: 0.1, then: yields}
  beast:
    name: [Beast, 野兽, wolf, hound, dog, 狼, 猎犬]
    kind: beast
    stats: {max_hp: 7, ac: 12, finesse: 2}
    actions:
      attack: {name: [Bite, 撕咬], attack: melee, effects: [{damage: {physical: 1d6}}]}
  swarm:
    name: [Swarm, 虫群, rats, 鼠群]
    kind: beast
    stats: {max_hp: 10, ac: 10, finesse: 2}
    actions:
      attack: {name: [Countless bites, 群咬], attack: melee, effects: [{damage: {physical: 1d4}}]}
    vulnerable: [fire]
    never: [grappled, prone]
  drone:
    name: [Drone, 无人机, turret, 炮塔]
    kind: machine
    stats: {max_hp: 6, ac: 13, finesse: 2}
    actions:
      attack: {name: [Burst, 点射], attack: ranged, reach: far, effects: [{damage: {physical: 1d6}}]}
    vulnerable: [shock]
    never: [prone]
  robot:
    name: [Robot, 机器人, automaton, golem, construct, 魔像]
    kind: machine
    stats: {max_hp: 16, ac: 11, armour: 2, force: 3, finesse: -1}
    actions:
      attack: {name: [Iron fist, 铁拳], attack: melee, effects: [{damage: {physical: 1d8}}]}
    vulnerable: [shock]
  walking_dead:
    name: [Walking dead, 行尸, zombie, skeleton, 僵尸, 骷髅]
    kind: horror
    stats: {max_hp: 9, ac: 8, force: 1, finesse: -2}
    actions:
      attack: {name: [Grasp, 抓扯], attack: melee, effects: [{damage: {physical: 1d6}}]}
    immune: [morale]
    never: [shaken]
  ghost:
    name: [Ghost, 幽灵, spirit, wraith, 鬼魂]
    kind: horror
    stats: {max_hp: 10, ac: 12, finesse: 3}
    actions:
      attack: {name: [Cold touch, 冰冷之触], attack: melee, effects: [{damage: {uncanny: 1d6+1}}]}
    resistant: [physical]
    never: [grappled, prone]
  monster:
    name: [Monster, 怪物, dragon, abomination, 巨兽, 龙]
    kind: horror
    stats: {max_hp: 44, ac: 12, armour: 1, force: 5}
    actions:
      attack: {name: [Rend, 撕裂], attack: melee, effects: [{damage: {physical: 1d8+2}}]}
    multiattack: [{attack: 2}]
