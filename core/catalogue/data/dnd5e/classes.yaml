# The SRD leaves gear, skills and spells to choose. The choices made here are our own.
words:
  skills: [Skills, 技能]
  expertise: [Expertise, 专精]
  fighting_style: [Fighting Style, 战斗风格]
  metamagic: [Metamagic, 超魔法]
  invocations: [Eldritch Invocations, 魔能祈唤]
  pact_boon: [Pact Boon, 魔契恩泽]
  hunters_prey: [Hunter's Prey, 猎杀技艺]
  defensive_tactics: [Defensive Tactics, 防守战术]
  hunters_multiattack: [Hunter's Multiattack, 多重攻击]
  hunters_defense: [Superior Hunter's Defense, 高等猎人防御]
  ancestry: [Draconic Ancestry, 龙族血统]

creation:
  scores: [15, 14, 13, 12, 10, 8]
  best_score: 20
  race: human
  money: {gp: 15}
  hit_points: max(1, (roll if roll else hit_die // 2 + 1) + con_mod)
  picks:  # A background's.
    skills:
      count: 2
      rank: proficient
      among: &skills [perception, insight, stealth, persuasion, athletics, investigation, acrobatics, survival,
        deception, intimidation, arcana, history, religion, nature, medicine, animal_handling, performance,
        sleight_of_hand]

classes:
  barbarian:
    name: [Barbarian, 野蛮人, 野蠻人]
    abilities: [str, con, dex, wis, cha, int]
    wears: [greataxe]
    carries: {handaxe: 2, javelin: 4, explorers_pack: 1}
    levels:
      1:
        stats: {hit_die: 12, str_save: proficient, con_save: proficient, rage_bonus: 2}
        features: [simple, martial, light_armour, medium_armour, shield, unarmored_defense_barbarian]
        counters: {rage: {most: 2}}
        picks: {skills: {count: 2, among: [athletics, intimidation, perception, survival, nature, animal_handling]}}
      2: [reckless_attack, danger_sense]
      3: {counters: {rage: {most: 3}}}
      4: &better {points: 2}
      5: {features: [extra_attack, fast_movement], stats: {attacks_per_action: 2}}
      6: {counters: {rage: {most: 4}}}
      7: [feral_instinct]
      8: *better
      9: {features: [brutal_critical], stats: {rage_bonus: 3, brutal_dice: (character_level - 5) // 4}}
      11: [relentless_rage]
      12: {points: 2, counters: {rage: {most: 5}}}
      15: [persistent_rage]
      16: {points: 2, stats: {rage_bonus: 4}}
      17: {counters: {rage: {most: 6}}}
      18: [indomitable_might]
      19: *better
      20: {features: [primal_champion], raises: {str: 4, con: 4}, counters: {rage: {most: 99}}}
  bard:
    name: [Bard, 吟游诗人, 吟遊詩人, 诗人]
    abilities: [cha, dex, con, wis, int, str]
    wears: [rapier, leather_armor]
    carries: {dagger: 1, lute: 1, entertainers_pack: 1}
    magic:
      slots: &full
        1: [2]
        2: [3]
        3: [4, 2]
        4: [4, 3]
        5: [4, 3, 2]
        6: [4, 3, 3]
        7: [4, 3, 3, 1]
        8: [4, 3, 3, 2]
        9: [4, 3, 3, 3, 1]
        10: [4, 3, 3, 3, 2]
        11: [4, 3, 3, 3, 2, 1]
        13: [4, 3, 3, 3, 2, 1, 1]
        15: [4, 3, 3, 3, 2, 1, 1, 1]
        17: [4, 3, 3, 3, 2, 1, 1, 1, 1]
        18: [4, 3, 3, 3, 3, 1, 1, 1, 1]
        19: [4, 3, 3, 3, 3, 2, 1, 1, 1]
        20: [4, 3, 3, 3, 3, 2, 2, 1, 1]
      cantrips: {1: 2, 4: 3, 10: 4}
      spells: {1: character_level + 3, 10: 14, 11: 15, 13: 16, 14: 18, 15: 19, 17: 20, 18: 22}
      obvious: [vicious_mockery, minor_illusion, mage_hand, light, healing_word, thunderwave, sleep, faerie_fire,
        shatter, hold_person, heat_metal, hypnotic_pattern, fear, dispel_magic, greater_invisibility, confusion,
        mass_cure_wounds, hold_monster, irresistible_dance, arcane_sword, power_word_stun, power_word_kill]
    levels:
      1:
        stats: {hit_die: 8, dex_save: proficient, cha_save: proficient, spell_mod: by_cha, inspiration_die: 6}
        features: [simple, longsword, rapier, shortsword, crossbow_hand, light_armour, spellcasting]
        counters: {bardic_inspiration: {most: "max(1, cha_mod)"}}
        picks: {skills: {count: 3, among: [persuasion, performance, deception]}}
      2: [jack_of_all_trades, song_of_rest]
      3: {picks: &expertise {expertise: {count: 2, rank: expertise, over: proficient, among: *skills}}}
      4: *better
      5:
        features: [font_of_inspiration]
        stats: {inspiration_die: "min(12, 6 + character_level // 5 * 2)"}
        counters: {bardic_inspiration: {most: "max(1, cha_mod)", refills: short}}
      6: [countercharm]
      8: *better
      10: {features: [magical_secrets], picks: *expertise}
      12: *better
      16: *better
      19: *better
      20: [superior_inspiration]
  cleric:
    name: [Cleric, 牧师, 牧師]
    abilities: [wis, con, str, dex, cha, int]
    wears: [mace, scale_mail, shield]
    carries: {crossbow_light: 1, crossbow_bolt: 20, amulet: 1, priests_pack: 1}
    magic:
      slots: *full
      cantrips: {1: 3, 4: 4, 10: 5}
      spells: {1: "max(1, wis_mod + character_level)"}
      obvious: [sacred_flame, guidance, spare_the_dying, light, guiding_bolt, healing_word, shield_of_faith,
        inflict_wounds, command, sanctuary, aid, hold_person, prayer_of_healing, spirit_guardians, mass_healing_word, dispel_magic,
        banishment, freedom_of_movement, flame_strike, greater_restoration, heal, harm, blade_barrier, fire_storm,
        resurrection, holy_aura, mass_heal]
    levels:
      1:
        stats: {hit_die: 8, wis_save: proficient, cha_save: proficient, spell_mod: by_wis}
        features: [simple, light_armour, medium_armour, shield, spellcasting]
        picks: {skills: {count: 2, among: [medicine, religion, insight, persuasion, history]}}
      2: {features: [turn_undead], counters: {channel_divinity: {refills: short}}}
      4: *better
      5: [destroy_undead]
      6: {counters: {channel_divinity: {most: 2, refills: short}}}
      8: *better
      10: {counters: {divine_intervention: {}}}
      12: *better
      16: *better
      18: {counters: {channel_divinity: {most: 3, refills: short}}}
      19: *better
  druid:
    name: [Druid, 德鲁伊, 德魯伊]
    abilities: [wis, con, dex, int, cha, str]
    wears: [scimitar, leather_armor, shield]
    carries: {sprig_of_mistletoe: 1, explorers_pack: 1}
    magic:
      slots: *full
      cantrips: {1: 2, 2: 3, 4: 4, 10: 5}  # With its circle's one more.
      spells: {1: "max(1, wis_mod + character_level)"}
      obvious: [produce_flame, guidance, shillelagh, druidcraft, cure_wounds, thunderwave, entangle, healing_word,
        faerie_fire, moonbeam, flaming_sphere, hold_person, heat_metal, dispel_magic, sleet_storm, ice_storm, blight,
        wall_of_fire, mass_cure_wounds, insect_plague, sunbeam, heal, fire_storm, sunburst, foresight]
    levels:
      1:
        stats: {hit_die: 8, int_save: proficient, wis_save: proficient, spell_mod: by_wis}
        features: [club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear, light_armour,
          medium_armour, shield, herbalism_kit, spellcasting, druidic]
        picks: {skills: {count: 2, among: [nature, survival, perception, medicine, animal_handling, insight, arcana, religion]}}
      2: {counters: {wild_shape: {most: 2, refills: short}}}
      4: *better
      8: *better
      12: *better
      16: *better
      18: [timeless_body, beast_spells]
      19: *better
      20: {features: [archdruid], counters: {wild_shape: {most: 99, refills: short}}}
  fighter:
    name: [Fighter, 战士, 戰士]
    abilities: [str, con, dex, wis, cha, int]
    wears: [longsword, chain_mail, shield]
    carries: {crossbow_light: 1, crossbow_bolt: 20, dungeoneers_pack: 1}
    levels:
      1:
        stats: {hit_die: 10, str_save: proficient, con_save: proficient}
        features: [simple, martial, light_armour, medium_armour, heavy_armour, shield]
        counters: {second_wind: {refills: short}}
        picks:
          skills: {count: 2, among: [athletics, intimidation, perception, survival, insight, acrobatics, history, animal_handling]}
          fighting_style: {among: [defense, dueling, archery, great_weapon_fighting, protection, two_weapon_fighting]}
      2: {counters: {action_surge: {refills: short}}}
      4: *better
      5: &twice {features: [extra_attack], stats: {attacks_per_action: 2}}
      6: *better
      8: *better
      9: {counters: {indomitable: {most: (character_level - 5) // 4}}}
      11: {stats: {attacks_per_action: 3}}
      12: *better
      14: *better
      16: *better
      17: {counters: {action_surge: {most: 2, refills: short}}}
      19: *better
      20: {stats: {attacks_per_action: 4}}
  monk:
    name: [Monk, 武僧]
    abilities: [dex, wis, con, str, int, cha]
    wears: [shortsword]
    carries: {dart: 10, explorers_pack: 1}
    levels:
      1:
        stats: {hit_die: 8, str_save: proficient, dex_save: proficient, martial_die: 4 + (character_level + 1) // 6 * 2}
        features: [simple, shortsword, unarmored_defense_monk, martial_arts]
        picks: {skills: {count: 2, among: [acrobatics, stealth, insight, athletics, religion, history]}}
      2:
        features: [flurry_of_blows, patient_defense, step_of_the_wind, unarmored_movement]
        counters: {ki: {most: character_level, refills: short}}
      3: [deflect_missiles]
      4: {points: 2, features: [slow_fall]}
      5: {features: [extra_attack, stunning_strike], stats: {attacks_per_action: 2}}
      6: [ki_empowered_strikes]
      7: [evasion, stillness_of_mind]
      8: *better
      10: [purity_of_body]
      12: *better
      13: [tongue_of_the_sun_and_moon]
      14:
        features: [diamond_soul]
        stats: {con_save: proficient, int_save: proficient, wis_save: proficient, cha_save: proficient}
      15: [timeless_body]
      16: *better
      18: [empty_body]
      19: *better
      20: [perfect_self]
  paladin:
    name: [Paladin, 圣武士, 聖武士, 圣骑士]
    abilities: [str, cha, con, wis, dex, int]
    wears: [longsword, chain_mail, shield]
    carries: {javelin: 5, emblem: 1, priests_pack: 1}
    magic:
      slots: &half
        2: [2]
        3: [3]
        5: [4, 2]
        7: [4, 3]
        9: [4, 3, 2]
        11: [4, 3, 3]
        13: [4, 3, 3, 1]
        15: [4, 3, 3, 2]
        17: [4, 3, 3, 3, 1]
        19: [4, 3, 3, 3, 2]
      spells: {2: "max(1, cha_mod + character_level // 2)"}
      obvious: [bless, cure_wounds, shield_of_faith, divine_favor, aid, branding_smite, magic_weapon, revivify,
        banishment, death_ward, dispel_evil_and_good, raise_dead]
    levels:
      1:
        stats: {hit_die: 10, wis_save: proficient, cha_save: proficient}
        features: [simple, martial, light_armour, medium_armour, heavy_armour, shield]
        counters: {divine_sense: {most: "max(1, 1 + cha_mod)"}, lay_on_hands: {most: 5 * character_level}}
        picks: {skills: {count: 2, among: [athletics, persuasion, religion, insight, intimidation, medicine]}}
      2:
        features: [spellcasting, divine_smite]
        stats: {spell_mod: by_cha}
        picks: {fighting_style: {among: [defense, dueling, great_weapon_fighting, protection]}}
      3: {features: [divine_health], counters: {channel_divinity: {refills: short}}}
      4: *better
      5: *twice
      6: [aura_of_protection]
      8: *better
      10: [aura_of_courage]
      11: [improved_divine_smite]
      12: *better
      14: {counters: {cleansing_touch: {most: "max(1, cha_mod)"}}}
      16: *better
      18: [aura_improvements]
      19: *better
  ranger:
    name: [Ranger, 游侠, 遊俠]
    abilities: [dex, wis, con, str, int, cha]
    wears: [longbow, leather_armor]
    carries: {shortsword: 2, arrow: 20, explorers_pack: 1}
    magic:
      slots: *half
      spells: {2: (character_level + 3) // 2}
      obvious: [hunters_mark, cure_wounds, goodberry, pass_without_trace, lesser_restoration, barkskin,
        protection_from_energy, wind_wall, stoneskin, freedom_of_movement]
    levels:
      1:
        stats: {hit_die: 10, str_save: proficient, dex_save: proficient}
        features: [simple, martial, light_armour, medium_armour, shield, favored_enemy, natural_explorer]
        picks: {skills: {count: 3, among: [survival, stealth, nature, perception, athletics, insight, investigation, animal_handling]}}
      2:
        features: [spellcasting]
        stats: {spell_mod: by_wis}
        picks: {fighting_style: {among: [archery, defense, dueling, two_weapon_fighting]}}
      3: [primeval_awareness]
      4: *better
      5: *twice
      8: {points: 2, features: [lands_stride]}
      10: [hide_in_plain_sight]
      12: *better
      14: [vanish]
      16: *better
      18: [feral_senses]
      19: *better
      20: [foe_slayer]
  rogue:
    name: [Rogue, 游荡者, 遊蕩者, 盗贼]
    abilities: [dex, con, wis, cha, int, str]
    wears: [rapier, leather_armor]
    carries: {shortbow: 1, arrow: 20, dagger: 2, thieves_tools: 1, burglars_pack: 1}
    levels:
      1:
        stats: {hit_die: 8, dex_save: proficient, int_save: proficient, sneak_dice: (character_level + 1) // 2}
        features: [simple, longsword, rapier, shortsword, crossbow_hand, light_armour, thieves_tools, sneak_attack, thieves_cant]
        picks:
          skills:
            count: 4
            among: [stealth, perception, sleight_of_hand, acrobatics, investigation, deception, insight, persuasion,
              athletics, intimidation, performance]
          expertise: {count: 2, rank: expertise, over: proficient, among: *skills}
      2: [cunning_action]
      4: *better
      5: [uncanny_dodge]
      6: {picks: *expertise}
      7: [evasion]
      8: *better
      10: *better
      11: [reliable_talent]
      12: *better
      14: [blindsense]
      15: {features: [slippery_mind], stats: {wis_save: proficient}}
      16: *better
      18: [elusive]
      19: *better
      20: {counters: {stroke_of_luck: {refills: short}}}
  sorcerer:
    name: [Sorcerer, 术士, 術士]
    abilities: [cha, con, dex, wis, int, str]
    wears: [dagger]
    carries: {crossbow_light: 1, crossbow_bolt: 20, crystal: 1, dungeoneers_pack: 1}
    magic:
      slots: *full
      cantrips: {1: 4, 4: 5, 10: 6}
      spells: {1: character_level + 1, 12: 12, 13: 13, 15: 14, 17: 15}
      obvious: [fire_bolt, shocking_grasp, light, mage_hand, ray_of_frost, burning_hands, magic_missile, shield, sleep,
        scorching_ray, hold_person, shatter, fireball, haste, lightning_bolt, wall_of_fire, ice_storm, cone_of_cold,
        hold_monster, chain_lightning, disintegrate, finger_of_death, sunburst, meteor_swarm]
    levels:
      1:
        stats: {hit_die: 6, con_save: proficient, cha_save: proficient, spell_mod: by_cha}
        features: &scholarly [dagger, dart, sling, quarterstaff, crossbow_light, spellcasting]
        picks: {skills: {count: 2, among: [persuasion, arcana, deception, intimidation, insight, religion]}}
      2: {counters: {sorcery_points: {most: character_level}}}
      3:
        picks:
          metamagic:
            count: 2
            among: [quickened_spell, twinned_spell, empowered_spell, careful_spell, heightened_spell, subtle_spell,
              distant_spell, extended_spell]
      4: *better
      8: *better
      10: {picks: {metamagic: {}}}
      12: *better
      16: *better
      17: {picks: {metamagic: {}}}
      19: *better
      20: [sorcerous_restoration]
  warlock:
    name: [Warlock, 邪术师, 邪術師, 魔契师, 契术师]
    abilities: [cha, con, dex, wis, int, str]
    wears: [dagger, leather_armor]
    carries: {crossbow_light: 1, crossbow_bolt: 20, rod: 1, scholars_pack: 1}
    magic:
      slots: {1: [1], 2: [2], 3: [0, 2], 5: [0, 0, 2], 7: [0, 0, 0, 2], 9: [0, 0, 0, 0, 2], 11: [0, 0, 0, 0, 3], 17: [0, 0, 0, 0, 4]}
      cantrips: {1: 2, 4: 3, 10: 4}
      spells: {1: character_level + 1, 10: (character_level + 11) // 2}
      # With those that its patron adds to the list.
      obvious: [eldritch_blast, chill_touch, mage_hand, minor_illusion, hellish_rebuke, burning_hands, command,
        scorching_ray, hold_person, blindness_deafness, fireball, hypnotic_pattern, stinking_cloud, wall_of_fire,
        blight, fire_shield, flame_strike, hold_monster, hallow]
    levels:
      1:
        stats: {hit_die: 8, wis_save: proficient, cha_save: proficient, spell_mod: by_cha}
        features: [simple, light_armour, pact_magic]
        picks: {skills: {count: 2, among: [deception, arcana, intimidation, investigation, history, religion, nature]}}
      2:
        picks:
          invocations:
            count: 2
            among: [agonizing_blast, devils_sight, repelling_blast, armor_of_shadows, fiendish_vigor, eldritch_sight,
              mask_of_many_faces, misty_visions, eldritch_spear, beast_speech, beguiling_influence,
              eyes_of_the_rune_keeper, gaze_of_two_minds, thief_of_five_fates]
      3: {picks: {pact_boon: {among: [pact_of_the_tome, pact_of_the_blade, pact_of_the_chain]}}}
      4: *better
      5: &invocation {picks: {invocations: {}}}
      7: *invocation
      8: *better
      9: *invocation
      11: {counters: {mystic_arcanum_6: {}}, spells: [circle_of_death]}
      12: {points: 2, picks: {invocations: {}}}
      13: {counters: {mystic_arcanum_7: {}}, spells: [finger_of_death]}
      15: {counters: {mystic_arcanum_8: {}}, spells: [power_word_stun], picks: {invocations: {}}}
      16: *better
      17: {counters: {mystic_arcanum_9: {}}, spells: [power_word_kill]}
      18: *invocation
      19: *better
      20: {counters: {eldritch_master: {}}}
  wizard:
    name: [Wizard, 法师, 法師]
    abilities: [int, con, dex, wis, cha, str]
    wears: [quarterstaff]
    carries: {spellbook: 1, component_pouch: 1, scholars_pack: 1}
    magic:
      slots: *full
      cantrips: {1: 3, 4: 4, 10: 5}
      spells: {1: "max(1, int_mod + character_level)"}
      obvious: [fire_bolt, mage_hand, light, ray_of_frost, shocking_grasp, burning_hands, magic_missile, shield, sleep,
        mage_armor, scorching_ray, hold_person, web, misty_step, fireball, haste, counterspell, lightning_bolt,
        ice_storm, greater_invisibility, banishment, cone_of_cold, hold_monster, wall_of_force, chain_lightning,
        disintegrate, finger_of_death, teleport, sunburst, power_word_stun, meteor_swarm, wish]
    levels:
      1:
        stats: {hit_die: 6, int_save: proficient, wis_save: proficient, spell_mod: by_int}
        features: *scholarly
        counters: {arcane_recovery: {}}
        picks: {skills: {count: 2, among: [arcana, investigation, history, insight, religion, medicine]}}
      4: *better
      8: *better
      12: *better
      16: *better
      18: [spell_mastery]
      19: *better
      20: {counters: {signature_spells: {most: 2, refills: short}}}

subclasses:
  berserker:
    name: [Path of the Berserker, 狂战士道途, Berserker]
    of: barbarian
    levels: {3: [frenzy], 6: [mindless_rage], 10: [intimidating_presence], 14: [retaliation]}
  lore:
    name: [College of Lore, 逸闻学院]
    of: bard
    levels:
      3: {features: [cutting_words], picks: {skills: {count: 3}}}
      6: {features: [additional_magical_secrets], spells: [fireball, counterspell]}
      14: [peerless_skill]
  life:
    name: [Life Domain, 生命领域]
    of: cleric
    levels:
      1: {features: [disciple_of_life, heavy_armour], spells: [bless, cure_wounds]}
      2: [preserve_life]
      3: {spells: [lesser_restoration, spiritual_weapon]}
      5: {spells: [beacon_of_hope, revivify]}
      6: [blessed_healer]
      7: {spells: [death_ward, guardian_of_faith]}
      8: [divine_strike]
      9: {spells: [mass_cure_wounds, raise_dead]}
      17: [supreme_healing]
  land:
    name: [Circle of the Land, 大地结社]
    of: druid
    levels:  # The forest's spells.
      2: {counters: {natural_recovery: {}}}
      3: {spells: [barkskin, spider_climb]}
      5: {spells: [call_lightning, plant_growth]}
      6: [lands_stride]
      7: {spells: [divination, freedom_of_movement]}
      9: {spells: [commune_with_nature, tree_stride]}
      10: [natures_ward]
      14: [natures_sanctuary]
  champion:
    name: [Champion, 勇士]
    of: fighter
    levels:
      3: {features: [improved_critical], stats: {critical_from: 19}}
      7: [remarkable_athlete]
      10: {picks: {fighting_style: {}}}
      15: {features: [superior_critical], stats: {critical_from: 18}}
      18: [survivor]
  open_hand:
    name: [Way of the Open Hand, 散打宗, Open Hand]
    of: monk
    levels: {3: [open_hand_technique], 6: {counters: {wholeness_of_body: {}}}, 11: [tranquility], 17: [quivering_palm]}
  devotion:
    name: [Oath of Devotion, 奉献之誓]
    of: paladin
    levels:
      3: {features: [sacred_weapon, turn_the_unholy], spells: [protection_from_evil_and_good, sanctuary]}
      5: {spells: [lesser_restoration, zone_of_truth]}
      7: [aura_of_devotion]
      9: {spells: [beacon_of_hope, dispel_magic]}
      13: {spells: [freedom_of_movement, guardian_of_faith]}
      15: [purity_of_spirit]
      17: {spells: [commune, flame_strike]}
      20: {counters: {holy_nimbus: {}}}
  hunter:
    name: [Hunter, 猎人]
    of: ranger
    levels:
      3: {picks: {hunters_prey: {among: [colossus_slayer, giant_killer, horde_breaker]}}}
      7: {picks: {defensive_tactics: {among: [multiattack_defense, escape_the_horde, steel_will]}}}
      11: {picks: {hunters_multiattack: {among: [volley, whirlwind_attack]}}}
      15: {picks: {hunters_defense: {among: [evasion, uncanny_dodge, stand_against_the_tide]}}}
  thief:
    name: [Thief, 窃贼]
    of: rogue
    levels: {3: [fast_hands, second_story_work], 9: [supreme_sneak], 13: [use_magic_device], 17: [thiefs_reflexes]}
  draconic:
    name: [Draconic Bloodline, 龙族血脉]
    of: sorcerer
    levels: {1: [dragon_ancestor, draconic_resilience], 6: [elemental_affinity], 14: [dragon_wings], 18: [draconic_presence]}
  fiend:
    name: [The Fiend, 邪魔宗主]
    of: warlock
    levels:
      1: [dark_ones_blessing]
      6: {counters: {dark_ones_own_luck: {refills: short}}}
      10: [fiendish_resilience]
      14: {counters: {hurl_through_hell: {}}}
  evocation:
    name: [School of Evocation, 塑能学派]
    of: wizard
    levels: {2: [evocation_savant, sculpt_spells], 6: [potent_cantrip], 10: [empowered_evocation], 14: [overchannel]}
