# What spells leave behind. Dice and saves here are those of whoever cast the spell.
conditions:
  accursed: {name: [Accursed, 身负降咒], by_hand: [See Bestow Curse., 见降咒。]}
  acid_soaked:
    name: [Acid-soaked, 强酸附体]
    triggers: {own_end: {cost: free, reach: self, effects: [{damage: {acid: 2d4}}]}}
  acid_warded: {name: [Warded from acid, 强酸防护], resistant: [acid]}
  aloft:
    name: [Aloft, 飞翔]
    speed: 30
    by_hand: ["They fly, which may put them out of reach.", 可以飞行，或许因此无人够得着。]
  among_locusts:
    name: [Among locusts, 身处虫群]
    speed: half
    triggers: {own_end: {reach: self, effects: [{save: {stat: con_save, halves: true}, damage: {piercing: 4d10}}]}}
  among_spikes:
    name: [Among spikes, 身处荆棘]
    speed: half
    triggers: {moves: {reach: self, effects: [{damage: {piercing: 8d4}, removes: [among_spikes]}]}}
  animating:
    name: [Commanding objects, 操控物件]
    grants:
      name: [Animated objects, 物件猛击]
      cost: bonus
      reach: far
      attack: melee
      bonus: 8
      times: 10
      effects: [{damage: {bludgeoning: 1d4 + 4}}]
  banished: {name: [Banished, 被放逐], includes: [incapacitated], cannot: [move, be_reached], immune: [all_damage]}
  bark_skinned: {name: [Bark-skinned, 树肤], at_least: {ac: 16}}
  bear_tough: {name: [Tough as a bear, 熊之坚韧], edge: {con: 1}}
  blessed: {name: [Blessed, 受祝福], adds: {attack: 1d4, save: 1d4}}
  blurred: {name: [Blurred, 身形朦胧], edge: {attacked: -1}, foiled_by: [blindsight, truesight]}
  bonded: {name: [Bonded, 受链守护], adds: {ac: 1, save: 1}, resistant: [all_damage], shares_harm: true}
  branded: {name: [Branded, 烙上印记], never: [invisible]}
  by_the_fire:
    name: [By the wall of fire, 紧邻火墙]
    triggers: {own_end: {reach: self, effects: [{damage: {fire: 5d8}}]}}
  by_the_sphere:
    name: [Beside the ball of fire, 紧邻焰球]
    triggers: {own_end: {reach: self, effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 2d6}}]}}
  calmed: {name: [Calmed, 心神安定], never: [charmed, frightened]}
  carrying_berries:
    name: [Carrying berries, 携带神莓]
    grants: {name: [Eat a berry, 吃神莓], side: ally, uses: {times: 10}, effects: [{heal: 1}]}
  clawed:
    name: [Clawed, 生出利爪]
    grants:
      name: [Natural weapon, 天生武器]
      attack: melee
      weapon: true
      effects: [{damage: {slashing: 1d6 + 1 + str_mod}}]
  cold_warded: {name: [Warded from cold, 寒冷防护], resistant: [cold]}
  commanded: {name: [Commanded, 受命], cannot: [act]}
  compelled:
    name: [Compelled, 受驱使]
    by_hand: [Must do as the spell directs., 须依法术的指示行事。]
  confused_by_spell:
    name: [Bewildered, 神志迷乱]
    cannot: [react]
    by_hand: [See Confusion., 见困惑术。]
  cowed: {name: [Cowed, 畏缩], edge: {attack: -1}, only_if: at_giver}
  dancing: {name: [Dancing, 狂舞], cannot: [move], edge: {attack: -1, attacked: 1, dex_save: -1}}
  death_warded: {name: [Death-warded, 受防死守护], endures: {}, once: true}
  distracted: {name: [Distracted, 分神], edge: {perception: -1}}
  dread_eyed:
    name: [Dread-eyed, 目光摄魂]
    grants:
      name: [Gaze, 凝视]
      reach: far
      magical: true
      effects:
        - save: {stat: wis_save}
          gives: [unconscious]
          lasting: {rounds: 10, ends_on: [hurt, woken]}
  enfeebled: {name: [Enfeebled, 衰弱], weakens: true, weapons: strong}
  enlarged:
    name: [Enlarged, 变巨]
    edge: {str: 1, athletics: 1, str_save: 1}
    adds: {damage: 1d4}
    weapons: any
    grows: 1
  ensphered: {name: [Ensphered, 困于法球], immune: [all_damage], cannot: [be_reached]}
  entranced: {name: [Entranced, 入迷], includes: [incapacitated], cannot: [move]}
  exiled: {name: [On another plane, 流落异界], includes: [banished], defeats: true}
  faith_shielded: {name: [Shielded by faith, 信仰护体], adds: {ac: 2}}
  favoured: {name: [Favoured, 蒙受神恩], adds: {damage: 1d4}, deals: radiant, weapons: any}
  feasted:
    name: [Feasted, 饱享盛宴]
    edge: {wis_save: 1}
    immune: [poison]
    never: [poisoned, frightened]
  fire_warded: {name: [Warded from fire, 火焰防护], resistant: [fire]}
  flame_wreathed:
    name: [Wreathed in flame, 烈焰护体]
    resistant: [cold]
    triggers: {struck: {cost: free, effects: [{damage: {fire: 2d8}}]}}
  fleet: {name: [Fleet, 健步如飞], as_bonus: [dash]}
  forbidden:
    name: [On forbidden ground, 身处禁地]
    triggers: {own_start: {reach: self, effects: [{damage: {radiant: 5d10}}]}}
  forewarned: {name: [Forewarned, 未卜先知], edge: {attack: 1, check: 1, save: 1, attacked: -1}, never: [surprised]}
  frost_wreathed:
    name: [Wreathed in frost, 寒焰护体]
    resistant: [fire]
    triggers: {struck: {effects: [{damage: {cold: 2d8}}]}}
  frosted: {name: [Frosted, 霜冻], speed: -10}
  glimmering: {name: [Glimmering, 微光缠身], edge: {attacked: 1}, once: true}
  grave_chilled: {name: [Grave-chilled, 阴寒缠身], cannot: [heal]}
  guided: {name: [Guided, 受神导], adds: {check: 1d4}, once: true}
  haloed:
    name: [Haloed, 圣光护体]
    edge: {save: 1, attacked: -1}
    triggers:
      struck:
        effects: [{only: {kinds: [fiend, undead]}, save: {stat: con_save}, gives: [blinded], lasting: {rounds: 10}}]
  hasted:
    name: [Hasted, 加速]
    adds: {ac: 2}
    edge: {dex_save: 1}
    speed: double
    leaves: [lethargic]
    triggers: {own_start: {reach: self, effects: [{extra: attacks}]}}
  haunted_by_phantasm:
    name: [Haunted by a phantasm, 魅影缠身]
    includes: [frightened]
    triggers:
      own_end:
        cost: free
        reach: self
        effects: [{save: {stat: wis_save}, damage: {psychic: 4d10}}]
  heating_metal:
    name: [Heating metal, 维持灼热]
    grants:
      name: [Sear again, 再次灼烧]
      cost: bonus
      reach: far
      magical: true
      effects:
        - {damage: {fire: 2d8}}
        - {save: {stat: con_save}, gives: [scorched], lasting: {until: own_start}}
  heroic:
    name: [Heroic, 英勇]
    never: [frightened]
    triggers: {own_start: {cost: free, reach: self, effects: [{temp_hp: mod}]}}
  holding_geas:
    name: [Holding a geas, 立下指使]
    grants:
      name: [Punish defiance, 惩罚违命]
      cost: free
      reach: far
      uses: {per: long}
      effects: [{only: {with_condition: charmed}, damage: {psychic: 5d10}}]
  holding_sunlight:
    name: [Holding sunlight, 手握阳炎]
    grants:
      name: [Another beam, 再射阳炎]
      reach: far
      targets: area
      catches: 4
      magical: true
      effects:
        - save: {stat: con_save, halves: true}
          damage: {radiant: 6d8}
          gives: [blinded]
          lasting: {until: own_start}
  hopeful: {name: [Hopeful, 满怀希望], edge: {wis_save: 1}, heals_most: true}
  hound_guarded:
    name: [Guarded by a hound, 忠犬守护]
    triggers:
      own_start: {cost: free, attack: melee, magical: true, effects: [{damage: {piercing: 4d8}}]}
  hunting:
    name: [Hunting, 追猎]
    adds: {damage: 1d6}
    weapons: any
    only_if: quarry
    grants:
      name: [Move the mark, 转移印记]
      cost: bonus
      reach: far
      grips: 1
      effects: [{gives: [marked_as_quarry], lasting: {rounds: 600}}]
  ill_fated: {name: [Ill-fated, 灾祸缠身], adds: {attack: -1d4, save: -1d4}}
  imprisoned: {name: [Imprisoned, 被禁锢], cannot: [move], by_hand: [See Imprisonment., 见禁锢术。]}
  in_embers:
    name: [In the embers, 身处焚云]
    triggers: {own_end: {reach: self, effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 10d8}}]}}
  in_poison_fog:
    name: [In the deadly fog, 身处死云]
    triggers: {own_start: {reach: self, effects: [{save: {stat: con_save, halves: true}, damage: {poison: 5d8}}]}}
  in_sleet:
    name: [In the sleet, 身处雪雨]
    speed: half
    triggers: {own_start: {reach: self, effects: [{save: {stat: dex_save}, gives: [prone]}]}}
  in_stench:
    name: [In the stench, 身处臭云]
    triggers:
      own_start:
        reach: self
        effects:
          - {only: {open_to: poisoned}, save: {stat: con_save}, gives: [retching], lasting: {until: target_start}}
  in_webs:
    name: [Among webs, 身处蛛网]
    speed: half
    triggers:
      own_start:
        reach: self
        effects:
          - only: {without: restrained}
            save: {stat: dex_save}
            gives: [restrained]
            lasting: {rounds: 600, escape: caster}
  infected: {name: [Infected, 染疫], by_hand: [See Contagion., 见疫病术。]}
  jolted: {name: [Jolted, 触电], cannot: [react]}
  laughing: {name: [Laughing, 狂笑不止], includes: [incapacitated, prone], leaves: [prone]}
  lethargic: {name: [Lethargic, 虚脱], cannot: [act, move]}
  life_draining:
    name: [Draining life, 汲取生命]
    grants:
      name: [Draining touch, 汲取之触]
      attack: melee
      magical: true
      effects: [{damage: {necrotic: 3d6}, heals_user: half}]
  lightning_warded: {name: [Warded from lightning, 闪电防护], resistant: [lightning]}
  long_striding: {name: [Long-striding, 大步流星], speed: 10}
  mage_armoured: {name: [Mage-armoured, 法甲护体], at_least: {ac: 13 + dex_mod}, only_if: unarmoured}
  magically_armed:
    name: [Magically armed, 武器附魔]
    adds: {attack: "{min(3, slot // 2)}", damage: "{min(3, slot // 2)}"}
    weapons: any
    enchants: true
  marked_as_quarry:
    name: [Marked as quarry, 被标为猎物]
    note: [The hunter's weapons deal them more., 猎人的武器对其伤害更高。]
  mind_shattered: {name: [Mind-shattered, 心智破碎], cannot: [speak, cast], by_hand: [See Feeblemind., 见弱智术。]}
  mind_shielded: {name: [Mind-shielded, 心灵受护], immune: [psychic], never: [charmed]}
  mirrored:
    name: [Mirrored, 镜影环绕]
    decoys: {from_rolls: [6, 8, 11], defence: 10 + dex_mod}
    foiled_by: [blindsight, truesight]
  misty:
    name: [Misty, 雾化]
    resistant: [nonmagical]
    edge: {str_save: 1, dex_save: 1, con_save: 1}
    cannot: [speak, harm]
    speed: quarter
  mocked: {name: [Mocked, 受嘲弄], edge: {attack: -1}, once: true}
  moonlit:
    name: [In the moonbeam, 身处月华]
    triggers: {own_start: {reach: self, effects: [{save: {stat: con_save, halves: true}, damage: {radiant: 2d10}}]}}
  on_grease:
    name: [On grease, 身处油脂]
    speed: half
    triggers: {own_end: {reach: self, effects: [{only: {without: prone}, save: {stat: dex_save}, gives: [prone]}]}}
  on_rough_ground: {name: [On rough ground, 身处困难地形], speed: half}
  outlined: {name: [Outlined, 妖火勾勒], edge: {attacked: 1}, never: [invisible, hidden]}
  overgrown: {name: [In overgrowth, 身处茂密草木], speed: quarter}
  placid: {name: [Placid, 敌意消退], cannot: [harm]}
  poised_to_brand:
    name: [Poised to brand, 印记蓄势]
    weapons: any
    triggers:
      hits:
        effects:
          - {damage: {radiant: 2d6}, gives: [branded], lasting: {rounds: 10}}
          - {to: self, removes: [poised_to_brand]}
  poison_warded: {name: [Warded from poison, 毒素防护], resistant: [poison], edge: {save: 1}, against: [poisoned]}
  reduced:
    name: [Reduced, 缩小]
    edge: {str: -1, athletics: -1, str_save: -1}
    adds: {damage: -1d4}
    weapons: any
    grows: -1
  regrowing:
    name: [Regrowing, 血肉再生]
    triggers: {own_start: {cost: free, reach: self, effects: [{heal: 1}]}}
  retching: {name: [Retching, 作呕], cannot: [act]}
  routed: {name: [Routed, 溃逃], cannot: [harm]}
  scorched: {name: [Scorched, 灼痛], edge: {attack: -1, check: -1}}
  sheltered: {name: [Sheltered, 受庇护], ward: wis_save}
  shielded: {name: [Shielded, 护盾加身], adds: {ac: 5}, stops: [magic_missile]}
  silenced: {name: [Silenced, 噤声], includes: [deafened], cannot: [speak], immune: [thunder]}
  slowed: {name: [Slowed, 迟缓], adds: {ac: -2, dex_save: -2}, cannot: [react, attack_again, do_both], speed: half}
  spirit_armed:
    name: [Spirit-armed, 灵武随行]
    grants:
      name: [Spectral strike, 灵武打击]
      cost: bonus
      reach: far
      attack: melee
      magical: true
      effects: [{damage: {force: 1d8 + mod}}]
  spirit_guarded:
    name: [Guarded by spirits, 灵体环绕]
    triggers:
      foe_start:
        cost: free
        magical: true
        effects:
          - {save: {stat: wis_save, halves: true}, damage: {radiant: 3d8}}
          - {gives: [half_speed], lasting: {until: target_start}}
  steady_against_outsiders:
    name: [Steady against the otherworldly, 不惧异类]
    edge: {save: 1}
    against: [charmed, frightened]
    versus: {kinds: [aberration, celestial, elemental, fey, fiend, undead]}
  steeled: {name: [Steeled, 坚韧], adds: {save: 1d4}, once: true}
  steering_flame:
    name: [Steering a ball of fire, 操控焰球]
    grants:
      name: [Ram, 焰球撞击]
      cost: bonus
      reach: far
      magical: true
      effects: [{save: {stat: dex_save, halves: true}, damage: {fire: 2d6}}]
  steering_hand:
    name: [Steering a hand, 操控巨手]
    grants:
      name: [Clenched fist, 巨拳]
      cost: bonus
      reach: far
      attack: melee
      magical: true
      effects: [{damage: {force: 4d8}}]
  steering_moonlight:
    name: [Steering moonlight, 操控月华]
    grants:
      name: [Move the beam, 移动光柱]
      reach: far
      targets: area
      catches: 2
      magical: true
      effects: [{gives: [moonlit], lasting: {rounds: 10, ends_on: [moves]}}]
  steering_sword:
    name: [Steering a sword, 操控飞剑]
    grants:
      name: [Sword stroke, 飞剑斩击]
      cost: bonus
      reach: far
      attack: melee
      magical: true
      effects: [{damage: {force: 3d10}}]
  stone_skinned: {name: [Stone-skinned, 石肤], resistant: [nonmagical]}
  storm_calling:
    name: [Calling the storm, 驾驭雷云]
    grants:
      name: [Another bolt, 再召落雷]
      reach: far
      targets: area
      catches: 2
      magical: true
      effects: [{save: {stat: dex_save, halves: true}, damage: {lightning: 3d10}}]
  studied: {name: [Studied, 被看破], note: [The caster knows where to strike., 施法者已看出其破绽。]}
  sure_of_aim: {name: [Sure of aim, 洞悉破绽], edge: {attack: 1}, once: true, only_if: quarry}
  swayed: {name: [Swayed, 受暗示], by_hand: [See Suggestion., 见暗示术。]}
  thunder_warded: {name: [Warded from thunder, 雷鸣防护], resistant: [thunder]}
  transformed:
    name: [Transformed, 已变形]
    by_hand: [Use the figures of the new form., 使用新形态的数据。]
  unfettered: {name: [Unfettered, 无拘无束], never: [paralyzed, restrained]}
  veiled: {name: [Veiled, 匿踪], adds: {stealth: 10}}
  warded_from_outsiders:
    name: [Warded from the otherworldly, 异类防护]
    includes: [steady_against_outsiders]
    edge: {attacked: -1}
    never: [charmed, frightened]
    versus: {kinds: [aberration, celestial, elemental, fey, fiend, undead]}
  wielding_cudgel:
    name: [Wielding a charmed cudgel, 手持橡棍]
    grants:
      name: [Cudgel blow, 橡棍打击]
      attack: melee
      magical: true
      effects: [{damage: {bludgeoning: 1d8 + mod}}]
  wielding_flame:
    name: [Wielding flame, 手持焰刃]
    grants:
      name: [Fiery slash, 焰刃斩]
      attack: melee
      magical: true
      effects: [{damage: {fire: 3d6}}]
