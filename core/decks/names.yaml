# For `.name`. Each people has a pile for men and one for women.
cn_m: "{cn_family}{cn_men}"
cn_f: "{cn_family}{cn_women}"
cn_family: 王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 马, 朱, 胡, 郭, 何, 林, 罗, 郑, 梁, 谢, 宋, 唐, 许, 韩, 冯, 沈, 曹, 陆, 顾, 苏, 程, 叶, 欧阳
cn_men: 志远, 文轩, 建国, 明德, 浩然, 子谦, 伯安, 景行, 守仁, 立诚, 振声, 少卿, 鸿儒, 世昌, 云峰, 启明, 绍棠, 秉文, 怀瑾, 仲平, 磊, 毅, 涛, 川, 骏, 诚, 家栋, 永年, 思齐, 望舒
cn_women: 婉清, 雨桐, 秀英, 若兰, 静宜, 思敏, 晓月, 曼青, 素心, 慧珍, 映雪, 淑仪, 佩云, 念慈, 雅琴, 梦蝶, 玉梅, 采薇, 书瑶, 碧华, 岚, 敏, 蓉, 薇, 萍, 瑾, 月如, 含章, 青禾, 令仪
en_m: "{en_men} {en_family}"
en_f: "{en_women} {en_family}"
en_family: Abbott, Barlow, Carver, Dawson, Ellery, Finch, Garrett, Hale, Ingram, Jessop, Keane, Lowell, Marsh, Norris, Oakes, Pryor, Quinn, Rowe, Sutton, Thorne, Underhill, Vance, Whitlock, Yates, Bishop, Doyle, Fletcher, Hughes, Mercer, Walsh
en_men: Albert, Arthur, Bernard, Charles, Daniel, Edgar, Edwin, Francis, George, Harold, Henry, Isaac, James, Leonard, Martin, Nathan, Oliver, Peter, Ralph, Samuel, Silas, Thomas, Victor, Walter, Wesley
en_women: Ada, Agnes, Alice, Beatrice, Clara, Dorothy, Edith, Eleanor, Florence, Grace, Harriet, Irene, Josephine, Lillian, Louise, Mabel, Margaret, Nora, Olive, Pearl, Rose, Ruth, Sylvia, Vera, Violet
jp_m: "{jp_family}{jp_men}"
jp_f: "{jp_family}{jp_women}"
jp_family: 佐藤, 鈴木, 高橋, 田中, 伊藤, 渡辺, 山本, 中村, 小林, 加藤, 吉田, 山田, 松本, 井上, 木村, 清水, 森, 池田, 橋本, 石川, 藤田, 岡田, 長谷川, 村上, 近藤
jp_men: 太郎, 健一, 誠, 翔太, 大輔, 拓也, 直樹, 浩二, 悠真, 蓮, 修平, 和彦, 隆, 正雄, 亮介, 達也, 康平, 圭吾, 信夫, 陽介
jp_women: 花子, 美咲, 由紀, 陽子, 千尋, 葵, 恵, 真理, 彩乃, 結衣, 静香, 明美, 七海, 綾子, 奈緒, 千代, 沙織, 春香, 文乃, 凛
human_m: "{human_start}{human_men} {human_house}{human_place}"
human_f: "{human_start}{human_women} {human_house}{human_place}"
human_start: Ald, Ber, Cor, Dar, Ed, Gar, Hal, Jor, Mar, Os, Ren, Tam
human_men: ric, win, mund, an, ek, old
human_women: a, wyn, ith, elle, is, ina
human_house: Ash, Black, Cold, Fair, Marsh, Oak, Red, Thorn
human_place: ford, well, wick, field, by, combe
elf_m: "{elf_start}{elf_men}"
elf_f: "{elf_start}{elf_women}"
elf_start: Ael, Cael, Eil, Fael, Ith, Laer, Mael, Nael, Ryl, Syl, Thal, Vaer
elf_men: andor, ion, aris, evar, orin, ithas, uvel
elf_women: ara, wen, ithe, yssa, iel, anna, oria
dwarf_m: "{dwarf_start}{dwarf_men} {dwarf_metal}{dwarf_craft}"
dwarf_f: "{dwarf_start}{dwarf_women} {dwarf_metal}{dwarf_craft}"
dwarf_start: Bor, Dag, Dur, Grim, Har, Kor, Mor, Rur, Thra, Vol
dwarf_men: dek, gar, nik, grum, vald, rak
dwarf_women: dis, hild, ra, run, wyn, da
dwarf_metal: Copper, Flint, Iron, Slate, Coal, Granite
dwarf_craft: delver, hand, brow, vein, mantle, hewer
orc_m: "{orc_start}{orc_men}"
orc_f: "{orc_start}{orc_women}"
orc_start: Brak, Dur, Gor, Grum, Kar, Mog, Rag, Shar, Ug, Zur
orc_men: ash, nak, tuk, gul, rok, zog
orc_women: ga, sha, ka, zil, ra, na
goblin_m: "{goblin_start}{goblin_men}"
goblin_f: "{goblin_start}{goblin_women}"
goblin_start: Bik, Driz, Grib, Jek, Krik, Nib, Skiv, Snag, Wig, Zit
goblin_men: it, ock, nub, gle, ix, tooth
goblin_women: na, zy, li, ette, ka, pin
