BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	hand_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id TEXT, 
	level TEXT, 
	game TEXT NOT NULL, 
	points BIGINT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (hand_id, seat), 
	CONSTRAINT fk_entries_hand_id FOREIGN KEY(hand_id) REFERENCES hands (id), 
	CONSTRAINT fk_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('4a1ab1f024b0df62a43ec4c4',0,'4fd77d3e8c4ccf763a2d701e',NULL,'doudizhu',-1,1.79888499067249584198e+09);
INSERT INTO "entries" VALUES('4a1ab1f024b0df62a43ec4c4',1,'aba162b344ace46747e59a9a',NULL,'doudizhu',3,1.79888499067249584198e+09);
INSERT INTO "entries" VALUES('4a1ab1f024b0df62a43ec4c4',2,'893c8288f5d0381afba3bc51',NULL,'doudizhu',-1,1.79888499067249584198e+09);
INSERT INTO "entries" VALUES('4a1ab1f024b0df62a43ec4c4',3,'fd2941ea7c1725a390c83600',NULL,'doudizhu',-1,1.79888499067249584198e+09);
INSERT INTO "entries" VALUES('7a7ce43bb2eedd1686f229e4',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',-2,1.79888499086615920067e+09);
INSERT INTO "entries" VALUES('7a7ce43bb2eedd1686f229e4',1,'893c8288f5d0381afba3bc51',NULL,'doudizhu',-2,1.79888499086615920067e+09);
INSERT INTO "entries" VALUES('7a7ce43bb2eedd1686f229e4',2,'38e4692667efea93b374cf9a',NULL,'doudizhu',-2,1.79888499086615920067e+09);
INSERT INTO "entries" VALUES('7a7ce43bb2eedd1686f229e4',3,NULL,'normal','doudizhu',6,1.79888499086615920067e+09);
INSERT INTO "entries" VALUES('98f0106bf06771fcaea6e540',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',-3,1.79888499014841604233e+09);
INSERT INTO "entries" VALUES('98f0106bf06771fcaea6e540',1,'aba162b344ace46747e59a9a',NULL,'doudizhu',-3,1.79888499014841604233e+09);
INSERT INTO "entries" VALUES('98f0106bf06771fcaea6e540',2,'893c8288f5d0381afba3bc51',NULL,'doudizhu',9,1.79888499014841604233e+09);
INSERT INTO "entries" VALUES('98f0106bf06771fcaea6e540',3,'38e4692667efea93b374cf9a',NULL,'doudizhu',-3,1.79888499014841604233e+09);
INSERT INTO "entries" VALUES('a9e36a745e3d50e645b67f2d',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',-2,1.79888499114511442184e+09);
INSERT INTO "entries" VALUES('a9e36a745e3d50e645b67f2d',1,'893c8288f5d0381afba3bc51',NULL,'doudizhu',6,1.79888499114511442184e+09);
INSERT INTO "entries" VALUES('a9e36a745e3d50e645b67f2d',2,'4fd77d3e8c4ccf763a2d701e',NULL,'doudizhu',-2,1.79888499114511442184e+09);
INSERT INTO "entries" VALUES('a9e36a745e3d50e645b67f2d',3,NULL,'normal','doudizhu',-2,1.79888499114511442184e+09);
INSERT INTO "entries" VALUES('b4bfc66a729cf4434f742c18',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',0,1.79888499119576621056e+09);
INSERT INTO "entries" VALUES('b4bfc66a729cf4434f742c18',1,'aba162b344ace46747e59a9a',NULL,'doudizhu',0,1.79888499119576621056e+09);
INSERT INTO "entries" VALUES('b4bfc66a729cf4434f742c18',2,'893c8288f5d0381afba3bc51',NULL,'doudizhu',0,1.79888499119576621056e+09);
INSERT INTO "entries" VALUES('b4bfc66a729cf4434f742c18',3,'38e4692667efea93b374cf9a',NULL,'doudizhu',0,1.79888499119576621056e+09);
INSERT INTO "entries" VALUES('bf513b317689e2a859e3bc8e',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',-2,1798884990.77294);
INSERT INTO "entries" VALUES('bf513b317689e2a859e3bc8e',1,'893c8288f5d0381afba3bc51',NULL,'doudizhu',-2,1798884990.77294);
INSERT INTO "entries" VALUES('bf513b317689e2a859e3bc8e',2,'38e4692667efea93b374cf9a',NULL,'doudizhu',-2,1798884990.77294);
INSERT INTO "entries" VALUES('bf513b317689e2a859e3bc8e',3,NULL,'normal','doudizhu',6,1798884990.77294);
INSERT INTO "entries" VALUES('bfc7d1f869c56b14e809f879',0,'2216e9691e9af4259f53ba28',NULL,'wenling',-335,1.79888499054123258591e+09);
INSERT INTO "entries" VALUES('bfc7d1f869c56b14e809f879',1,'aba162b344ace46747e59a9a',NULL,'wenling',960,1.79888499054123258591e+09);
INSERT INTO "entries" VALUES('bfc7d1f869c56b14e809f879',2,'893c8288f5d0381afba3bc51',NULL,'wenling',-270,1.79888499054123258591e+09);
INSERT INTO "entries" VALUES('bfc7d1f869c56b14e809f879',3,'38e4692667efea93b374cf9a',NULL,'wenling',-355,1.79888499054123258591e+09);
INSERT INTO "entries" VALUES('c2a1cc3d61c70fbf7afdb75b',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',2,1.79888499106202983856e+09);
INSERT INTO "entries" VALUES('c2a1cc3d61c70fbf7afdb75b',1,'893c8288f5d0381afba3bc51',NULL,'doudizhu',2,1.79888499106202983856e+09);
INSERT INTO "entries" VALUES('c2a1cc3d61c70fbf7afdb75b',2,NULL,'normal','doudizhu',-6,1.79888499106202983856e+09);
INSERT INTO "entries" VALUES('c2a1cc3d61c70fbf7afdb75b',3,NULL,'normal','doudizhu',2,1.79888499106202983856e+09);
INSERT INTO "entries" VALUES('c6345240cb66f81900563a15',0,'2216e9691e9af4259f53ba28',NULL,'wenling',-105,1.79888499042703127861e+09);
INSERT INTO "entries" VALUES('c6345240cb66f81900563a15',1,'aba162b344ace46747e59a9a',NULL,'wenling',-165,1.79888499042703127861e+09);
INSERT INTO "entries" VALUES('c6345240cb66f81900563a15',2,'893c8288f5d0381afba3bc51',NULL,'wenling',300,1.79888499042703127861e+09);
INSERT INTO "entries" VALUES('c6345240cb66f81900563a15',3,'38e4692667efea93b374cf9a',NULL,'wenling',-30,1.79888499042703127861e+09);
INSERT INTO "entries" VALUES('e08623f326f5465fa3532389',0,'2216e9691e9af4259f53ba28',NULL,'wenling',-50,1.79888499034557557106e+09);
INSERT INTO "entries" VALUES('e08623f326f5465fa3532389',1,'aba162b344ace46747e59a9a',NULL,'wenling',-35,1.79888499034557557106e+09);
INSERT INTO "entries" VALUES('e08623f326f5465fa3532389',2,'893c8288f5d0381afba3bc51',NULL,'wenling',90,1.79888499034557557106e+09);
INSERT INTO "entries" VALUES('e08623f326f5465fa3532389',3,'38e4692667efea93b374cf9a',NULL,'wenling',-5,1.79888499034557557106e+09);
INSERT INTO "entries" VALUES('f59a964426d2fca86df14822',0,'2216e9691e9af4259f53ba28',NULL,'doudizhu',9,1.79888499004090452194e+09);
INSERT INTO "entries" VALUES('f59a964426d2fca86df14822',1,'aba162b344ace46747e59a9a',NULL,'doudizhu',-3,1.79888499004090452194e+09);
INSERT INTO "entries" VALUES('f59a964426d2fca86df14822',2,'893c8288f5d0381afba3bc51',NULL,'doudizhu',-3,1.79888499004090452194e+09);
INSERT INTO "entries" VALUES('f59a964426d2fca86df14822',3,'38e4692667efea93b374cf9a',NULL,'doudizhu',-3,1.79888499004090452194e+09);
INSERT INTO "entries" VALUES('fbe0f8f59645e3543a3fd61a',0,'2216e9691e9af4259f53ba28',NULL,'wenling',-195,1.79888499027405881882e+09);
INSERT INTO "entries" VALUES('fbe0f8f59645e3543a3fd61a',1,'aba162b344ace46747e59a9a',NULL,'wenling',-390,1.79888499027405881882e+09);
INSERT INTO "entries" VALUES('fbe0f8f59645e3543a3fd61a',2,'893c8288f5d0381afba3bc51',NULL,'wenling',960,1.79888499027405881882e+09);
INSERT INTO "entries" VALUES('fbe0f8f59645e3543a3fd61a',3,'38e4692667efea93b374cf9a',NULL,'wenling',-375,1.79888499027405881882e+09);
CREATE TABLE hands (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	stake INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (id), 
	CONSTRAINT uq_hands_table_id_serial UNIQUE (table_id, serial)
);
INSERT INTO "hands" VALUES('f59a964426d2fca86df14822','f88778b21a75b6baa787498a',1,3,1,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["3♠Q♦A♥7♣3♠5♥9♠5♣8♦4♠Q♠Q♥A♦K♥4♥Q♦3♦K♦9♦4♦Q♣9♥6♣8♦T♠","4♦4♠T♠T♦6♦7♠A♣7♦3♥J♦9♠J♠Q♣A♠T♦K♣6♥4♣RK♥9♣5♦5♦5♣5♥","2♦8♠5♠8♥7♥A♥3♣2♥T♣J♦7♦2♠4♣J♥K♠8♥6♦K♣J♠T♥9♣5♠7♣A♣B","2♠K♠A♠A♦2♣9♥J♥K♦7♠6♥2♣2♥6♣T♣6♠2♦9♦8♠Q♥6♠J♣J♣R3♣7♥"],"kitty":"3♥8♣4♥Q♠3♦8♣T♥B","marked":{"seat":0,"card":"9♠"}},"actions":[[0,"pass"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 6"],[1,"play Q"],[2,"pass"],[3,"play K"],[0,"play B"],[1,"play R"],[2,"pass"],[3,"play 6666"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 3"],[0,"play 7"],[1,"play T"],[2,"pass"],[3,"play A"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 9"],[0,"play T"],[1,"play K"],[2,"pass"],[3,"play A"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 89TJQK"],[0,"play 4444"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play T"],[1,"play K"],[2,"pass"],[3,"pass"],[0,"play A"],[1,"pass"],[2,"play B"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 5"],[3,"play R"],[0,"play 8888"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 99955"],[1,"play 5555"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 3"],[2,"play T"],[3,"pass"],[0,"play A"],[1,"pass"],[2,"play 2"],[3,"pass"],[0,"play 33333"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play KK"],[1,"play AA"],[2,"pass"],[3,"play 22"],[0,"play QQQQQQ"]],"stake":3,"scores":[9,-3,-3,-3],"fairness":{"method":"chaguan-deal-1","commitment":"07a57ae3b3ec13a627c4fcc5e0981d108f9d2cceb77a7c5670e722a352499401","secret":"dc4a5d2df767cd6cc6ba29ef81547be0b83e5129630001f339d37038ed486da8","contributions":["ffdd3ba2bb3d1e90bbc851c535a69505","3d4d9faf74a624b1e6c4245bced63eb0","f79a563807803c1363aef59bed37ddda","233477e16f3ded575f23e9dbe627bfab"],"dealer":3},"finished_at":1798884990.0409045}');
INSERT INTO "hands" VALUES('98f0106bf06771fcaea6e540','f88778b21a75b6baa787498a',2,3,1,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["T♠BQ♣3♦Q♦6♦3♣J♦5♦8♠3♠T♠Q♠7♥5♥B2♦A♦K♥A♥8♠J♦7♣J♥2♥","J♥J♠A♦9♦4♠9♥5♠3♠9♦T♣Q♥6♥3♣K♠6♣8♦A♠4♦2♣3♥Q♣4♥2♠T♥9♣","7♠4♠5♦RK♠T♦2♥RT♥T♦K♣4♦7♥8♥6♣3♦9♠J♠4♣2♦K♣3♥A♥7♣7♠","6♠5♥A♠6♠Q♥9♠6♦T♣5♣4♥A♣8♦5♠4♣7♦9♥8♣6♥A♣J♣2♠Q♦Q♠8♥7♦"],"kitty":"5♣J♣K♦8♣2♣K♥K♦9♣","marked":{"seat":2,"card":"T♥"}},"actions":[[2,"pass"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 44433"],[3,"play 55544"],[0,"play JJJ55"],[1,"pass"],[2,"play 22255"],[3,"pass"],[0,"pass"],[1,"play 9999"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 5"],[2,"play 6"],[3,"play T"],[0,"play K"],[1,"pass"],[2,"play A"],[3,"play 2"],[0,"pass"],[1,"pass"],[2,"play R"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 8899TTJJ"],[3,"play 6666"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 88877"],[0,"play QQQ77"],[1,"pass"],[2,"pass"],[3,"play AAA99"],[0,"pass"],[1,"pass"],[2,"play 7777"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play R"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play T"],[3,"play J"],[0,"pass"],[1,"play K"],[2,"play KKKKKK"]],"stake":3,"scores":[-3,-3,9,-3],"fairness":{"method":"chaguan-deal-1","commitment":"1d91e5ae652a642441804591ff5ad1b310e5b178660246aa81a4a5d59d9fdf1e","secret":"3d245ebacab1614da02a6cfe3670644a816e97350869d6d80a2400114a9cd634","contributions":["fad330eac6b61d6c70d580ae0c5e84c0","112e21f02db9127ba21558d3d33adc8f","e36da64a008de62d3b8098ea50b43132","84b4851f33e05ede11d92aa2967c605b"],"dealer":3},"finished_at":1798884990.148416}');
INSERT INTO "hands" VALUES('fbe0f8f59645e3543a3fd61a','cb0ba8de13df5c3327837e61',1,1,1,'{"format":1,"game":"wenling","rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"deal":{"dealer":2,"dice":[[4,2],[3,4]],"wall":"3m7f4z5z8m3p9s4p7m5z6s9s1s4p2s1z3z8m5m2m6p6p4m2z7z6m6z7p1m2m5m8f7z3s6f4z1z1m1f4m5s6z2p5s6m1p8s1p2m5z1s7p9m1s5p7z3m3s4f5s9p4m3s7s6s2s8p4s8m8s9m1m6p2z9m3s7s6s3m9s4s4m4s6m6z2s2p1p1z1p3f6p4p8s5m2z5p2z8p7z7s8s9p7s4s9s8p5p2p7m3z9m5s6z7m5p5m5z8p5f1z3p3p4p6s7p9p2s7m1m3m1s2m4z2p8m2f3z6m3p4z7p9p3z"},"actions":[[2,"discard 2z"],[3,"discard 1z"],[0,"discard 1z"],[1,"discard 1s"],[3,"pung 1s"],[3,"discard 1m"],[0,"chow 123m"],[0,"discard 1p"],[1,"pass"],[1,"discard 9s"],[2,"discard 3z"],[0,"pung 3z"],[0,"discard 8m"],[1,"discard 1m"],[2,"chow 123m"],[2,"discard 4z"],[3,"pung 4z"],[3,"discard 7p"],[1,"kong 7p"],[1,"discard 4z"],[2,"discard 9s"],[3,"discard 5m"],[0,"discard 5m"],[1,"chow 456m"],[1,"discard 2m"],[2,"discard 9p"],[0,"pung 9p"],[0,"discard 8s"],[1,"discard 8p"],[2,"discard 2p"],[3,"discard 8m"],[0,"discard 8s"],[1,"discard 9m"],[2,"pass"],[2,"discard 1m"],[3,"pass"],[3,"discard 7s"],[0,"discard 2z"],[1,"discard 9m"],[2,"pass"],[2,"win"]],"stake":1,"scores":[-195,-390,960,-375],"fairness":{"method":"chaguan-deal-1","commitment":"99b63bfb57128d72ef50371426c2d396311742001b9fd348b5a148a64ea8831a","secret":"5367bcf9277df538879be4c70bea405cc17dd934f0cf41ef58e58533843934f8","contributions":["bcbfa1167982e5017e3b8e20bcdfec0e","f5dc7f368e07f05ee99ac7519a34d1e8","404d93f33711c4192ea9154eaddc37e9","fa59f077abe90034c03ae1959eed7558"],"dealer":2},"finished_at":1798884990.2740588}');
INSERT INTO "hands" VALUES('e08623f326f5465fa3532389','cb0ba8de13df5c3327837e61',2,1,1,'{"format":1,"game":"wenling","rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"deal":{"dealer":2,"dice":[[3,4],[2,3]],"wall":"1z4m7p1m4z4p2p4m2p2z3s6p3s6p1z3p2f9m2m6s6m6p4p7m6z5m7z4p4z3z1m6s6p6m1p6z5s2z7f1p1m3z5z7m1f9p8p4z7s4s6z2s2m7z9m9p5f7m3m2s4s2m1s7s9s5m5m7p9p5p5m1z8m5p9m3z8s1p2s5z3p9p2z7p3p3m9s6z5z1m3m9s7z6s8s8s9s3m4s9m1z1s2s8m7s4s1s6m3s8p5z4m7m7z6s6m8p1p3s6f1s3z5s5s3p2p4z2p8f7s8m5p5p5s8m4p2m7p4m8s3f8p4f2z"},"actions":[[2,"discard 1m"],[3,"discard 1z"],[0,"discard 2z"],[1,"discard 1z"],[2,"discard 1z"],[3,"discard 4z"],[0,"discard 8s"],[2,"pass"],[1,"discard 9s"],[2,"pass"],[2,"discard 7z"],[3,"discard 6s"],[0,"pass"],[0,"discard 2m"],[1,"discard 8p"],[2,"pass"],[3,"pung 8p"],[3,"discard 6p"],[0,"discard 4m"],[1,"discard 1m"],[2,"discard 8s"],[3,"discard 6p"],[0,"discard 7p"],[1,"discard 5s"],[0,"pass"],[2,"win"]],"stake":1,"scores":[-50,-35,90,-5],"fairness":{"method":"chaguan-deal-1","commitment":"5c01b31a6cb5235b9730c24f0b3369b50aba0341ae3447932782ffe3be178886","secret":"646bad73c84749466b0479086b9998099cd58248ba723da5f9cf8c38a2ff2956","contributions":["c52a27422321b9c1d7cd5b6d6f2c6ce3","59089250dab0204a0f520f2379986ceb","e5a564ed5f74f98934cb4ad49b11c710","69581ff59dcf6c9094d3e47d406092ed"],"dealer":2},"finished_at":1798884990.3455756}');
INSERT INTO "hands" VALUES('c6345240cb66f81900563a15','cb0ba8de13df5c3327837e61',3,1,1,'{"format":1,"game":"wenling","rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"deal":{"dealer":2,"dice":[[3,6],[3,2]],"wall":"6z8s3s7s4s1s7f2m9p6m4m9p6s3m2p1z4p1f5m3z9m5z9p1p3m8m2z4m8p5z2p2z8m5s6m5s1z3z8p4m6s5m3p6s1s8m5p6p4p6p7m4s7p5f9m1z7z9s4f9m4s9s6f2z6z8s9s1p5s6p3f5z6m2s1m2s9s7p9m2s4s2z5m7z9p4z3p1s5p3m2p1p5s2s6z5p8s1s4z4z6m3m1p6z2m8p7s1m8f2p7m2m2f7z8m3p3s4p5z1m7m8p7m2m6p5m6s8s3z7p3s1z7p3z4m7s3s4p5p4z7s1m3p7z"},"actions":[[2,"discard 1s"],[3,"discard 9m"],[0,"discard 1s"],[1,"discard 2z"],[2,"kong 2z"],[2,"discard 9m"],[3,"discard 9s"],[2,"pung 9s"],[2,"discard 2p"],[3,"pass"],[3,"discard 4z"],[0,"discard 4m"],[1,"chow 456m"],[1,"discard 1p"],[2,"discard 8p"],[3,"discard 1m"],[0,"discard 3z"],[1,"discard 8s"],[2,"discard 9m"],[3,"discard 8p"],[0,"pass"],[0,"discard 9m"],[1,"chow 789m"],[1,"discard 4s"],[2,"discard 1m"],[3,"discard 5m"],[0,"discard 1p"],[1,"discard 7m"],[2,"chow 678m"],[2,"discard 4m"],[3,"chow 456m"],[3,"discard 6z"],[1,"pung 6z"],[1,"discard 4s"],[2,"win"]],"stake":1,"scores":[-105,-165,300,-30],"fairness":{"method":"chaguan-deal-1","commitment":"5904a1ce75c003ce2c2d10252a7d547fbdafb575a12a4af41bcf183e3af03a39","secret":"7df0a2bc3183cab2317ef7806c6dee07a56ad326bc97965ca866a9075056d2b2","contributions":["55cb127e2d579f5bcb13a500c6787ba9","babdd63bd4dd46dc9e4fe20fc356f9b9","37f48c43224d750f887066fbce444caf","c4663d1932253a71033b2887dcb289e1"],"dealer":2},"finished_at":1798884990.4270313}');
INSERT INTO "hands" VALUES('bfc7d1f869c56b14e809f879','cb0ba8de13df5c3327837e61',4,1,1,'{"format":1,"game":"wenling","rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"deal":{"dealer":2,"dice":[[4,6],[4,3]],"wall":"9p7p5z6m8s9p1m5p2s2p8p9s3p1z9p4p6p7s3m9s3m4z8p7s8p1s4p2s3p9m8m8m6p2s7f9s1p5z1p1s7m6s7p7p6z3m9m2f1f2z8p1p5p7s5f6s5m7z7z6p2p2z3p5s4z4m8s8s4z4m7z9m5s3z9m6z1z4m4f1z2z6m1p4s2z1m7z4m3m4p8m2m7m3p1z6z4s5s6s6m5s4p2p2m4s4s2m3z5z1s2s5p5p6z6m7m8m3z9p3s6p7s6f5m1m3f6s2m3s5m9s1s5z3s7m5m7p3s4z1m2p8f3z8s"},"actions":[[2,"discard 2z"],[3,"discard 9m"],[0,"discard 7m"],[1,"discard 5p"],[2,"chow 567p"],[2,"discard 3z"],[3,"discard 1z"],[0,"discard 4z"],[1,"discard 3s"],[2,"discard 4z"],[3,"discard 4z"],[0,"discard 6s"],[1,"pass"],[1,"discard 4z"],[2,"discard 2s"],[3,"discard 9m"],[2,"pung 9m"],[2,"discard 6p"],[3,"chow 678p"],[3,"discard 2z"],[0,"discard 1z"],[1,"discard 3z"],[2,"discard 5m"],[3,"discard 1z"],[0,"discard 2z"],[1,"discard 1p"],[2,"pass"],[2,"discard 1p"],[3,"chow 123p"],[3,"discard 2s"],[0,"discard 4s"],[1,"discard 2z"],[2,"discard 1m"],[0,"pung 1m"],[0,"discard 5p"],[1,"discard 1p"],[2,"pass"],[2,"discard 4m"],[1,"pung 4m"],[1,"discard 7z"],[2,"discard 3m"],[1,"pung 3m"],[1,"discard 7m"],[2,"discard 4p"],[3,"discard 3m"],[0,"chow 345m"],[0,"discard 7z"],[1,"discard 2m"],[2,"discard 7z"],[3,"discard 7z"],[0,"discard 1z"],[1,"discard 6z"],[3,"pung 6z"],[3,"discard 4p"],[0,"discard 4s"],[1,"win"]],"stake":1,"scores":[-335,960,-270,-355],"fairness":{"method":"chaguan-deal-1","commitment":"b92766f7c398f9e037349019ab634dc278203fea688f5b28901ec2197ca2019a","secret":"395fe7951d4dad2b3d485ab92426c3a2310b7a30e78269c76d29176acd385c1e","contributions":["4881092b64ed538a556501aaf5421f9a","43160ed2be45688a8c117ba886959b33","16153a78586e6fb0d759c347e4cb5357","dc5db895f7a141aa80d71f15aef18f05"],"dealer":2},"finished_at":1798884990.5412326}');
INSERT INTO "hands" VALUES('4a1ab1f024b0df62a43ec4c4','4b0c6a80f9ebaffc7b284214',1,1,1,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["7♠6♠9♣7♥J♥A♥4♠8♥RA♦5♦6♦J♣6♠3♦3♥3♥6♥J♥7♦8♠K♠T♥A♠4♥","8♥3♣8♦T♣6♥6♦8♣K♥9♦J♦7♦4♦5♣9♠7♥J♠9♣K♣T♦2♦4♦Q♦B6♣A♣","Q♠Q♠9♥K♦T♥9♠4♠Q♥A♥3♠T♠5♠Q♣T♠4♣3♠K♥A♠8♦A♣4♥2♦T♣A♦3♣","J♠2♣J♣7♣5♠K♠3♦5♥7♣K♣2♠5♥5♣J♦2♥T♦8♠Q♦K♦2♥9♦8♣2♣5♦Q♥"],"kitty":"B6♣4♣R7♠2♠9♥Q♣","marked":{"seat":1,"card":"2♦"}},"actions":[[1,"pass"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play A2345"],[2,"pass"],[3,"play 89TJQ"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 22"],[0,"pass"],[1,"play BB"],[2,"pass"],[3,"pass"],[0,"play 6666"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 33344"],[1,"play 77744"],[2,"play AAATT"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 5"],[3,"play 8"],[0,"play K"],[1,"play 2"],[2,"pass"],[3,"pass"],[0,"play R"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 5"],[1,"play R"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play TTJJQQKK"],[2,"play QQQQ"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 8"],[3,"play Q"],[0,"pass"],[1,"play 6666"],[2,"pass"],[3,"play 55555"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 3"],[0,"play 8"],[1,"play 9999"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 888"]],"stake":1,"scores":[-1,3,-1,-1],"fairness":{"method":"chaguan-deal-1","commitment":"96b7d06ca25aeb07a76378c8b326351b4f2405333f40760235a2610b18cbb85b","secret":"13b5e96197d963a9161837f7950233e5c2382deacf4cfbc83295d480dc833015","contributions":["6cc58f26fa2ad17bf290fc043c232171","ce63a9361874b60cf8f03fd35f7645fc","9b6fc19aff9eebf8e382dbd881ae94e2","6845d64ebd1cab509c29c585b8f109cf"],"dealer":0},"finished_at":1798884990.6724958}');
INSERT INTO "hands" VALUES('bf513b317689e2a859e3bc8e','a0aaa42247b0066b06b6daea',1,1,0,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["2♥4♣K♠K♦J♠5♣2♣7♥4♥5♠8♦T♥7♣2♦7♥K♥8♣9♣2♦J♦T♦J♦6♠Q♦6♣","9♦2♣3♣A♠T♠6♦8♥A♦9♠Q♣T♣2♠8♠6♥3♦R5♥5♥A♠B9♦6♠8♣T♣4♠","K♣K♣J♣6♥6♦6♣9♥9♣3♥3♣5♦J♥4♦BA♣5♦7♣Q♣A♥3♥8♥T♥J♠Q♠J♥","8♠T♦4♠8♦RK♥4♥A♣9♠K♦Q♠Q♥9♥4♦3♠A♦J♣7♦2♠4♣T♠5♠3♠Q♦2♥"],"kitty":"7♠5♣K♠Q♥7♠3♦7♦A♥","marked":{"seat":0,"card":"K♠"}},"actions":[[0,"pass"],[1,"pass"],[2,"pass"],[3,"bid 2"],[3,"play 33355"],[0,"play 77788"],[1,"play 88833"],[2,"pass"],[3,"play KKK88"],[0,"play 222JJ"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 445566"],[1,"pass"],[2,"play QQKKAA"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 33366"],[3,"play AAA99"],[0,"pass"],[1,"pass"],[2,"play JJJJ"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 456789T"],[3,"play 4444"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play J"],[0,"play 2"],[1,"pass"],[2,"pass"],[3,"play R"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 22"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play TT"],[0,"play KK"],[1,"pass"],[2,"pass"],[3,"play QQQQ"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 7777"]],"stake":1,"scores":[-2,-2,-2,6],"fairness":{"method":"chaguan-deal-1","commitment":"4b62e94c31effbdf97131b4492499df009b728a02ba1ecfc85e4eb7865e283d9","secret":"a31f0eebb05d1bcbbbcea56c78cf85917519b214b83d3b23b9580717f93edf0e","contributions":["1fe0b13908571979fc230c1a003acf34","7fbc97ffd7052aea4f0c6800315f35d8","922542a0966bb1682413687e69f132c6",""],"dealer":0},"finished_at":1798884990.77294}');
INSERT INTO "hands" VALUES('7a7ce43bb2eedd1686f229e4','a0aaa42247b0066b06b6daea',2,1,0,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["2♠9♦6♣6♠T♦Q♥J♦Q♣A♦Q♣Q♠2♠6♦3♣5♠2♥8♥A♥A♠A♦A♣3♣9♠K♠T♥","J♠3♦9♥7♣K♥8♥A♠RR7♦2♣2♦K♠7♣J♥9♠Q♦8♦T♠7♦6♥3♦J♣6♦4♦","6♠4♥6♥4♣2♣T♣9♣5♣T♦4♠3♠Q♦9♥5♠9♣4♥Q♥4♦A♣7♠7♥7♥BK♣J♥","T♠4♠3♥K♦8♣9♦5♥J♣2♥5♣8♠8♠A♥6♣J♦5♥J♠K♣K♥8♣3♥3♠T♣T♥Q♠"],"kitty":"4♣8♦5♦7♠2♦5♦BK♦","marked":{"seat":3,"card":"K♣"}},"actions":[[3,"bid 2"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 6789T"],[0,"play TJQKA"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 5"],[1,"play T"],[2,"play Q"],[3,"play A"],[0,"play 2"],[1,"pass"],[2,"pass"],[3,"play B"],[0,"pass"],[1,"play R"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 77"],[2,"pass"],[3,"play 22"],[0,"pass"],[1,"pass"],[2,"play 44444"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 3"],[3,"play Q"],[0,"play 2"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 66633"],[1,"play JJJ33"],[2,"pass"],[3,"pass"],[0,"play QQQ99"],[1,"pass"],[2,"pass"],[3,"play 8888"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play JJJ44"],[0,"play AAAA"],[1,"pass"],[2,"pass"],[3,"play 55555"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 333TT"],[0,"pass"],[1,"pass"],[2,"play 77755"],[3,"play KKKK"]],"stake":1,"scores":[-2,-2,-2,6],"fairness":{"method":"chaguan-deal-1","commitment":"d725d21daa29935b7ed357ee06454c155853885bf25a0a9280250f2dcf367cd5","secret":"04ff501e4937404f95e1b4126a43c9cb350de837a974d69e406c2d0642af88c1","contributions":["05f2a3a2f8208b70dca8096e24d7ee15","4e68727615b32947f3a1bb7ebd2e02d5","f2c1a159c7cf47f184aa20ee59556696",""],"dealer":0},"finished_at":1798884990.8661592}');
INSERT INTO "hands" VALUES('c2a1cc3d61c70fbf7afdb75b','a0aaa42247b0066b06b6daea',3,1,0,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["Q♠K♣6♣7♥3♠4♦5♣9♥5♥6♦9♥K♥9♠R8♦8♣7♦T♥4♥J♣4♣J♠A♣4♠J♠","2♣Q♦6♦J♥3♣3♦6♠7♣A♥3♥7♠T♠A♣3♣RT♦6♥T♠J♥8♥K♦9♠Q♠Q♥J♣","2♦6♥5♦8♦5♠K♦2♠A♦8♠K♣8♥3♥3♠9♣T♣8♠T♥7♠2♦4♣5♣Q♥K♠J♦T♦","5♠4♥2♥7♦7♥2♠5♥8♣Q♣B6♣4♦A♥9♦A♦B6♠7♣J♦K♠2♣A♠K♥4♠3♦"],"kitty":"Q♦9♦5♦Q♣2♥9♣A♠T♣","marked":{"seat":3,"card":"A♥"}},"actions":[[3,"pass"],[0,"pass"],[1,"pass"],[2,"bid 2"],[2,"play 4"],[3,"play 5"],[0,"play K"],[1,"play 2"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 66677"],[2,"play 999AA"],[3,"play AAA44"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 6"],[0,"play 9"],[1,"play A"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 89TJQKA"],[2,"play 5555"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 6"],[3,"play J"],[0,"pass"],[1,"play R"],[2,"play 8888"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 7"],[3,"play Q"],[0,"pass"],[1,"pass"],[2,"play K"],[3,"play B"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 3456789"],[0,"pass"],[1,"pass"],[2,"play TTTT"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play J"],[3,"play B"],[0,"pass"],[1,"play 3333"],[2,"play 2222"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play QQQ33"],[3,"play 22277"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play KK"]],"stake":1,"scores":[2,2,-6,2],"fairness":{"method":"chaguan-deal-1","commitment":"0644105c6d9fc21c01c1d635864ead450e8c68823aa4d1362207126fbb3de890","secret":"d6b24b4a89a615985f6c538d69ffa5de527fbcc0777077e7a6c3da06eedd0667","contributions":["b848c55a48ee7c88b4b16f9dbfa3ac20","0e3684562fe2958ab3884fdcfd3e4018","",""],"dealer":0},"finished_at":1798884991.0620298}');
INSERT INTO "hands" VALUES('a9e36a745e3d50e645b67f2d','a0aaa42247b0066b06b6daea',4,1,0,'{"format":1,"game":"doudizhu","rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["5♥K♣6♦9♥T♣6♠J♥3♦9♣K♣A♣T♥J♥8♥B8♦T♠Q♠7♠4♦RK♥3♣5♦9♠","2♣K♠6♣6♥Q♣7♦6♦Q♣A♠2♥4♣7♦5♠J♣RJ♦J♠3♦3♥9♥4♥5♥7♠2♠5♣","6♥7♣4♠5♠T♠9♣8♠4♥2♠A♠8♠A♦5♣2♦4♦3♠T♣Q♥2♣J♦7♥9♦K♠Q♠T♥","A♦B9♠Q♦J♣J♠8♦7♥T♦Q♥3♣7♣6♣8♣K♦A♥Q♦9♦2♦2♥A♣5♦3♠8♣8♥"],"kitty":"K♥A♥T♦4♠6♠4♣K♦3♥","marked":{"seat":1,"card":"R"}},"actions":[[1,"pass"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 333AA"],[2,"play 22244"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 5"],[3,"play 6"],[0,"play Q"],[1,"play R"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 555JJ"],[2,"pass"],[3,"play QQQ33"],[0,"pass"],[1,"play 222KK"],[2,"pass"],[3,"play 8888"],[0,"pass"],[1,"pass"],[2,"pass"],[3,"play 5"],[0,"play 7"],[1,"play Q"],[2,"play A"],[3,"pass"],[0,"pass"],[1,"pass"],[2,"play 789TJQKA"],[3,"pass"],[0,"pass"],[1,"play 4444"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 9TJQK"],[2,"pass"],[3,"pass"],[0,"pass"],[1,"play 777"],[2,"pass"],[3,"play AAA"],[0,"pass"],[1,"play 6666"]],"stake":1,"scores":[-2,6,-2,-2],"fairness":{"method":"chaguan-deal-1","commitment":"5cc472f72cfbbdb25ccb36743b88a4eedca607e8df1d06e3faa7cf6a47cbd4fa","secret":"66835b5347da01ad6ddaab70541c1a02ff2d1f57fbbbda7fda598e4f0c982377","contributions":["af515a24131ed3c6014d8349bfe2de4b","df441538018710735546e21aebc8f429","f7e3e9e5d844ab9cd8f3a5e2ebd99536",""],"dealer":0},"finished_at":1798884991.1451144}');
INSERT INTO "hands" VALUES('b4bfc66a729cf4434f742c18','bac959e091c04e85007181d3',1,1,1,'{"format":1,"game":"doudizhu","rules":{"huangfan":true,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"deal":{"hands":["8♥4♦9♦A♠K♣3♦8♣8♠Q♣4♠J♣T♣T♠6♦2♠4♥4♥3♠8♠Q♦2♥7♥K♠J♥J♥","8♥R7♣2♣K♣J♠B7♦Q♣Q♠8♦4♠J♠J♣Q♥8♣7♦A♣A♥9♥7♠K♠3♣J♦6♠","J♦T♦9♣2♥T♦5♠2♣3♠5♣K♥6♣6♣6♦A♦9♥2♦3♥9♠5♣T♣5♦Q♠2♦6♥K♥","T♠2♠7♠K♦5♥BA♠4♣4♦Q♥A♣4♣T♥T♥9♣5♠3♥9♠7♥3♣Q♦5♥6♠K♦3♦"],"kitty":"9♦5♦7♣A♥A♦6♥8♦R","marked":{"seat":2,"card":"5♣"}},"actions":[[2,"pass"],[3,"pass"],[0,"pass"],[1,"pass"]],"stake":1,"scores":[0,0,0,0],"fairness":{"method":"chaguan-deal-1","commitment":"703108d2459635475908ffea3f250bf3a559901668f3febbc9eb1aef30370144","secret":"cf2011bb9f2e7792b54fc540e39e03098d9ee0a31e2aefb2b8b5e3b347b75f3d","contributions":["57963ee8dcd2004560937e58c6b6d25c","06f6fc585657d2259ebc2157285cf622","30ab1be7d5f2cf56be340dc2184e5a31","ee0f42154fc8aed73d8099bea1b02939"],"dealer":0},"finished_at":1798884991.1957662}');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_members_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('a0aaa42247b0066b06b6daea','2216e9691e9af4259f53ba28');
INSERT INTO "members" VALUES('a6912bbf5263ded97e7402e3','2216e9691e9af4259f53ba28');
INSERT INTO "members" VALUES('bac959e091c04e85007181d3','2216e9691e9af4259f53ba28');
INSERT INTO "members" VALUES('cb0ba8de13df5c3327837e61','2216e9691e9af4259f53ba28');
INSERT INTO "members" VALUES('f88778b21a75b6baa787498a','2216e9691e9af4259f53ba28');
INSERT INTO "members" VALUES('28718c451a89b3f80dfabefb','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('6517afd4f80020481caf0086','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('bac959e091c04e85007181d3','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('cb0ba8de13df5c3327837e61','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('e1157bc1fd29aae2fcf1bb47','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('f88778b21a75b6baa787498a','38e4692667efea93b374cf9a');
INSERT INTO "members" VALUES('28718c451a89b3f80dfabefb','4fd77d3e8c4ccf763a2d701e');
INSERT INTO "members" VALUES('2e68699117899bede06d5ca9','4fd77d3e8c4ccf763a2d701e');
INSERT INTO "members" VALUES('4b0c6a80f9ebaffc7b284214','4fd77d3e8c4ccf763a2d701e');
INSERT INTO "members" VALUES('a0aaa42247b0066b06b6daea','4fd77d3e8c4ccf763a2d701e');
INSERT INTO "members" VALUES('4b0c6a80f9ebaffc7b284214','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('6517afd4f80020481caf0086','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('a0aaa42247b0066b06b6daea','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('bac959e091c04e85007181d3','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('cb0ba8de13df5c3327837e61','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('f88778b21a75b6baa787498a','893c8288f5d0381afba3bc51');
INSERT INTO "members" VALUES('2e68699117899bede06d5ca9','aba162b344ace46747e59a9a');
INSERT INTO "members" VALUES('4b0c6a80f9ebaffc7b284214','aba162b344ace46747e59a9a');
INSERT INTO "members" VALUES('bac959e091c04e85007181d3','aba162b344ace46747e59a9a');
INSERT INTO "members" VALUES('cb0ba8de13df5c3327837e61','aba162b344ace46747e59a9a');
INSERT INTO "members" VALUES('f88778b21a75b6baa787498a','aba162b344ace46747e59a9a');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, serial, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,1,2,'discard 2z');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,2,3,'discard 4z');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,3,0,'discard 2m');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,4,1,'chow 234m');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,5,1,'discard 5m');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,6,2,'discard 4z');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,7,3,'discard 1p');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,8,0,'chow 123p');
INSERT INTO "moves" VALUES('28718c451a89b3f80dfabefb',1,9,0,'discard 6m');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,1,0,'bid 1');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,2,1,'bid 2');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,3,2,'pass');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,4,3,'pass');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,5,1,'play TTTJJJQQQKKK55667788');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,6,2,'pass');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,7,3,'pass');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,8,0,'pass');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,9,1,'play 222333');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,10,2,'play AAAAA');
INSERT INTO "moves" VALUES('2e68699117899bede06d5ca9',1,11,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,1,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,2,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,3,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,4,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,5,1,'play A2345');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,6,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,7,3,'play 89TJQ');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,8,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,9,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,10,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,11,3,'play 22');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,12,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,13,1,'play BB');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,14,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,15,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,16,0,'play 6666');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,17,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,18,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,19,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,20,0,'play 33344');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,21,1,'play 77744');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,22,2,'play AAATT');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,23,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,24,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,25,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,26,2,'play 5');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,27,3,'play 8');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,28,0,'play K');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,29,1,'play 2');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,30,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,31,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,32,0,'play R');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,33,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,34,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,35,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,36,0,'play 5');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,37,1,'play R');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,38,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,39,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,40,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,41,1,'play TTJJQQKK');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,42,2,'play QQQQ');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,43,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,44,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,45,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,46,2,'play 8');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,47,3,'play Q');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,48,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,49,1,'play 6666');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,50,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,51,3,'play 55555');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,52,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,53,1,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,54,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,55,3,'play 3');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,56,0,'play 8');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,57,1,'play 9999');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,58,2,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,59,3,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,60,0,'pass');
INSERT INTO "moves" VALUES('4b0c6a80f9ebaffc7b284214',1,61,1,'play 888');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,1,1,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,2,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,3,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,4,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,5,1,'play 333AA');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,6,2,'play 22244');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,7,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,8,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,9,1,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,10,2,'play 5');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,11,3,'play 6');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,12,0,'play Q');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,13,1,'play R');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,14,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,15,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,16,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,17,1,'play 555JJ');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,18,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,19,3,'play QQQ33');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,20,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,21,1,'play 222KK');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,22,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,23,3,'play 8888');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,24,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,25,1,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,26,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,27,3,'play 5');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,28,0,'play 7');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,29,1,'play Q');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,30,2,'play A');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,31,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,32,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,33,1,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,34,2,'play 789TJQKA');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,35,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,36,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,37,1,'play 4444');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,38,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,39,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,40,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,41,1,'play 9TJQK');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,42,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,43,3,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,44,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,45,1,'play 777');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,46,2,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,47,3,'play AAA');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,48,0,'pass');
INSERT INTO "moves" VALUES('a0aaa42247b0066b06b6daea',4,49,1,'play 6666');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,1,0,'discard 5m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,2,1,'discard 1p');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,3,2,'discard 1m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,4,3,'discard 1m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,5,0,'discard 6m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,6,1,'chow 456m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,7,1,'discard 4z');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,8,2,'discard 4m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,9,3,'discard 1s');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,10,0,'discard 1m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,11,1,'discard 2m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,12,3,'pung 2m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,13,3,'discard 2z');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,14,0,'discard 8m');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,15,1,'discard 7z');
INSERT INTO "moves" VALUES('a6912bbf5263ded97e7402e3',1,16,0,'pung 7z');
INSERT INTO "moves" VALUES('bac959e091c04e85007181d3',2,1,2,'bid 1');
INSERT INTO "moves" VALUES('bac959e091c04e85007181d3',2,2,3,'bid 2');
INSERT INTO "moves" VALUES('bac959e091c04e85007181d3',2,3,0,'bid 3');
INSERT INTO "moves" VALUES('bac959e091c04e85007181d3',2,4,0,'play 999TTTJJJ556677');
INSERT INTO "moves" VALUES('bac959e091c04e85007181d3',2,5,1,'play 4444');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,1,2,'discard 2z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,2,3,'discard 9m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,3,0,'discard 7m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,4,1,'discard 5p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,5,2,'chow 567p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,6,2,'discard 3z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,7,3,'discard 1z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,8,0,'discard 4z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,9,1,'discard 3s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,10,2,'discard 4z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,11,3,'discard 4z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,12,0,'discard 6s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,13,1,'pass');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,14,1,'discard 4z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,15,2,'discard 2s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,16,3,'discard 9m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,17,2,'pung 9m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,18,2,'discard 6p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,19,3,'chow 678p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,20,3,'discard 2z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,21,0,'discard 1z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,22,1,'discard 3z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,23,2,'discard 5m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,24,3,'discard 1z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,25,0,'discard 2z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,26,1,'discard 1p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,27,2,'pass');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,28,2,'discard 1p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,29,3,'chow 123p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,30,3,'discard 2s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,31,0,'discard 4s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,32,1,'discard 2z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,33,2,'discard 1m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,34,0,'pung 1m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,35,0,'discard 5p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,36,1,'discard 1p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,37,2,'pass');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,38,2,'discard 4m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,39,1,'pung 4m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,40,1,'discard 7z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,41,2,'discard 3m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,42,1,'pung 3m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,43,1,'discard 7m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,44,2,'discard 4p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,45,3,'discard 3m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,46,0,'chow 345m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,47,0,'discard 7z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,48,1,'discard 2m');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,49,2,'discard 7z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,50,3,'discard 7z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,51,0,'discard 1z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,52,1,'discard 6z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,53,3,'pung 6z');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,54,3,'discard 4p');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,55,0,'discard 4s');
INSERT INTO "moves" VALUES('cb0ba8de13df5c3327837e61',4,56,1,'win');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,9,0,'play B');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,10,1,'play R');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,11,2,'pass');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,12,3,'play 22222');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,13,0,'pass');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,14,1,'pass');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,15,2,'pass');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,16,3,'play 6789TJQKA');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,17,0,'play 4444');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,18,1,'pass');
INSERT INTO "moves" VALUES('e1157bc1fd29aae2fcf1bb47',1,19,2,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,1,2,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,2,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,3,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,4,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,5,2,'play 44433');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,6,3,'play 55544');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,7,0,'play JJJ55');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,8,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,9,2,'play 22255');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,10,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,11,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,12,1,'play 9999');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,13,2,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,14,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,15,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,16,1,'play 5');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,17,2,'play 6');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,18,3,'play T');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,19,0,'play K');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,20,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,21,2,'play A');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,22,3,'play 2');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,23,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,24,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,25,2,'play R');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,26,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,27,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,28,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,29,2,'play 8899TTJJ');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,30,3,'play 6666');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,31,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,32,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,33,2,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,34,3,'play 88877');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,35,0,'play QQQ77');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,36,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,37,2,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,38,3,'play AAA99');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,39,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,40,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,41,2,'play 7777');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,42,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,43,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,44,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,45,2,'play R');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,46,3,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,47,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,48,1,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,49,2,'play T');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,50,3,'play J');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,51,0,'pass');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,52,1,'play K');
INSERT INTO "moves" VALUES('f88778b21a75b6baa787498a',2,53,2,'play KKKKKK');
CREATE TABLE pad_hands (
	pad_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	undone BOOLEAN NOT NULL, 
	facts TEXT NOT NULL, 
	result TEXT NOT NULL, 
	CONSTRAINT pk_pad_hands PRIMARY KEY (pad_id, number), 
	CONSTRAINT fk_pad_hands_pad_id FOREIGN KEY(pad_id) REFERENCES pads (id) ON DELETE CASCADE
);
INSERT INTO "pad_hands" VALUES('623011d21fcf812d4493867b',1,1,0,'{"indicator": "9s", "dealer": 1, "win": {"seat": 0, "how": "discard", "tile": "3p", "from": 2, "late": false}, "seats": [{"hand": "12355m12p456s", "melds": ["pung 7z", "chow 678p"], "aside": "5z1f"}, {"hand": "147999m147p147s1234z", "melds": [], "aside": "5f"}, {"hand": "258m289p258s1234z", "melds": ["pung 5p"], "aside": ""}, {"hand": "3678m3469p2367s1234z", "melds": [], "aside": ""}]}','{"scores": [780, -210, -275, -295], "winner": 0, "dealer": 1}');
INSERT INTO "pad_hands" VALUES('623011d21fcf812d4493867b',2,2,0,'{"indicator": "1m", "dealer": 2, "win": {"seat": 2, "how": "self-draw"}, "seats": [{"total": 0}, {"total": 0}, {"total": 200}, {"total": 0}]}','{"scores": [-200, -200, 600, -200], "winner": 2, "dealer": 2}');
INSERT INTO "pad_hands" VALUES('623011d21fcf812d4493867b',3,1,0,'{"dealer": 2, "drawn": true}','{"scores": [0, 0, 0, 0], "winner": null, "dealer": 2}');
INSERT INTO "pad_hands" VALUES('623011d21fcf812d4493867b',4,2,1,'{"indicator": "1m", "dealer": 2, "win": {"seat": 0, "how": "self-draw"}, "seats": [{"total": 100}, {"total": 0}, {"total": 0}, {"total": 0}]}','{"scores": [300, -100, -100, -100], "winner": 0, "dealer": 2}');
INSERT INTO "pad_hands" VALUES('1633c9cc23e273bb0e41502b',1,1,0,'{"result": "landlord", "landlord": 1, "bid": 3, "touliao": true}','{"scores": [-4, 12, -4, -4], "winner": 1, "dealer": null}');
INSERT INTO "pad_hands" VALUES('1633c9cc23e273bb0e41502b',2,1,0,'{"result": "void"}','{"scores": [0, 0, 0, 0], "winner": null, "dealer": null}');
INSERT INTO "pad_hands" VALUES('1633c9cc23e273bb0e41502b',3,2,1,'{"result": "farmers", "landlord": 2, "bid": 2}','{"scores": [2, 2, -6, 2], "winner": 0, "dealer": null}');
INSERT INTO "pad_hands" VALUES('1633c9cc23e273bb0e41502b',4,1,0,'{"result": "farmers", "landlord": 0, "bid": 1}','{"scores": [-3, 1, 1, 1], "winner": 1, "dealer": null}');
INSERT INTO "pad_hands" VALUES('1633c9cc23e273bb0e41502b',5,1,0,'{"result": "void"}','{"scores": [0, 0, 0, 0], "winner": null, "dealer": null}');
CREATE TABLE pads (
	id TEXT NOT NULL, 
	follow_key TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	terms TEXT NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	CONSTRAINT pk_pads PRIMARY KEY (id), 
	CONSTRAINT uq_pads_follow_key UNIQUE (follow_key)
);
INSERT INTO "pads" VALUES('623011d21fcf812d4493867b','4a826356a96e3958d127ded4',8,2,'{"game":"wenling","names":["阿婆","3叔","小敏","Wei"],"stake":5,"first_dealer":1,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":true}}',1.79888499161283421516e+09);
INSERT INTO "pads" VALUES('1633c9cc23e273bb0e41502b','a7d5d710f333c46980148e1a',7,1,'{"game":"doudizhu","names":["阿婆","二舅","小敏","Wei"],"stake":3,"first_dealer":0,"rules":{"huangfan":true,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false}}',1.79888499165106701851e+09);
INSERT INTO "pads" VALUES('74679f42a5af2632f1f502a3','e3cb899f2599e622e8b48152',1,1,'{"game":"wenling","names":["阿婆","二舅","小敏","Wei"],"stake":1,"first_dealer":0,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false}}',1.79888499166127181053e+09);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "sessions" VALUES('d6cbc07e987b589fff60e2f2096ff7497d8563cee22bf4b716781ff2c632cab9','2216e9691e9af4259f53ba28',1.7988849896008374691e+09);
INSERT INTO "sessions" VALUES('426c7c59b175d932c93f7016d883e56aacb679ccd6317320cf3084fcd4a1c1a9','aba162b344ace46747e59a9a',1.79888498960525035858e+09);
INSERT INTO "sessions" VALUES('3b01197e2ba7c29be95e63372d4c80e9053e245c9e377087177528c6462b3b7d','893c8288f5d0381afba3bc51',1.79888498960869646072e+09);
INSERT INTO "sessions" VALUES('be91e0dbb8207607360a7a9d623ed422c0e90dc6a7c8d2b860a52796ab5ae6a1','38e4692667efea93b374cf9a',1.79888498961173343658e+09);
INSERT INTO "sessions" VALUES('2023d79540a9cfc0f79a49fcc3316af662d148e2338963f2101638cfb2e92dbb','4fd77d3e8c4ccf763a2d701e',1.79888498961453652382e+09);
CREATE TABLE standings (
	user_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	points BIGINT NOT NULL, 
	hands INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	best BIGINT NOT NULL, 
	ranked_points BIGINT NOT NULL, 
	ranked_hands INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (user_id, game), 
	CONSTRAINT fk_standings_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "standings" VALUES('2216e9691e9af4259f53ba28','doudizhu',2,7,2,9,2,3);
INSERT INTO "standings" VALUES('38e4692667efea93b374cf9a','doudizhu',-10,5,0,0,-2,3);
INSERT INTO "standings" VALUES('893c8288f5d0381afba3bc51','doudizhu',9,8,3,9,1,4);
INSERT INTO "standings" VALUES('aba162b344ace46747e59a9a','doudizhu',-3,4,1,3,1,4);
INSERT INTO "standings" VALUES('2216e9691e9af4259f53ba28','wenling',-685,4,0,0,-685,4);
INSERT INTO "standings" VALUES('38e4692667efea93b374cf9a','wenling',-765,4,0,0,-765,4);
INSERT INTO "standings" VALUES('893c8288f5d0381afba3bc51','wenling',1080,4,3,960,1080,4);
INSERT INTO "standings" VALUES('aba162b344ace46747e59a9a','wenling',370,4,1,960,370,4);
INSERT INTO "standings" VALUES('4fd77d3e8c4ccf763a2d701e','doudizhu',-3,2,0,0,-1,1);
INSERT INTO "standings" VALUES('fd2941ea7c1725a390c83600','doudizhu',-1,1,0,0,-1,1);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	node TEXT, 
	listing TEXT, 
	active_at DOUBLE NOT NULL, 
	summary TEXT NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('f88778b21a75b6baa787498a','987462',NULL,NULL,1.79888499177818155289e+09,'{"id":"f88778b21a75b6baa787498a","kind":"room","options":{"game":"doudizhu","hands":2,"stake":3,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"finished","seats":[{"name":"阿婆","bot":false,"level":null},{"name":"二舅","bot":false,"level":null},{"name":"小敏","bot":false,"level":null},{"name":"Wei","bot":false,"level":null}],"hands_played":2}','{"id":"f88778b21a75b6baa787498a","code":"987462","kind":"room","options":{"game":"doudizhu","hands":2,"stake":3,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"2216e9691e9af4259f53ba28","seats":[{"person":{"id":"2216e9691e9af4259f53ba28","name":"阿婆","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"aba162b344ace46747e59a9a","name":"二舅","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"finished","paused":false,"paused_by":null,"first_dealer":3,"results":[{"hand_id":"f59a964426d2fca86df14822","stake":3,"scores":[3,-1,-1,-1],"winner":0},{"hand_id":"98f0106bf06771fcaea6e540","stake":3,"scores":[-1,-1,3,-1],"winner":2}],"secret":"69ff0f43e4dafbfd6e49e193a02b3d35df53c67738a0080ac7a36793d18ee73d","deals":2,"dealt":{"serial":2,"number":2,"stake":3,"position":{"deal":{"hands":["T♠BQ♣3♦Q♦6♦3♣J♦5♦8♠3♠T♠Q♠7♥5♥B2♦A♦K♥A♥8♠J♦7♣J♥2♥","J♥J♠A♦9♦4♠9♥5♠3♠9♦T♣Q♥6♥3♣K♠6♣8♦A♠4♦2♣3♥Q♣4♥2♠T♥9♣","7♠4♠5♦RK♠T♦2♥RT♥T♦K♣4♦7♥8♥6♣3♦9♠J♠4♣2♦K♣3♥A♥7♣7♠","6♠5♥A♠6♠Q♥9♠6♦T♣5♣4♥A♣8♦5♠4♣7♦9♥8♣6♥A♣J♣2♠Q♦Q♠8♥7♦"],"kitty":"5♣J♣K♦8♣2♣K♥K♦9♣","marked":{"seat":2,"card":"T♥"}},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"1d91e5ae652a642441804591ff5ad1b310e5b178660246aa81a4a5d59d9fdf1e","secret":"3d245ebacab1614da02a6cfe3670644a816e97350869d6d80a2400114a9cd634","contributions":["fad330eac6b61d6c70d580ae0c5e84c0","112e21f02db9127ba21558d3d33adc8f","e36da64a008de62d3b8098ea50b43132","84b4851f33e05ede11d92aa2967c605b"],"dealer":3}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('cb0ba8de13df5c3327837e61','597449',NULL,NULL,1.79888499177818155289e+09,'{"id":"cb0ba8de13df5c3327837e61","kind":"room","options":{"game":"wenling","hands":6,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"between","seats":[{"name":"阿婆","bot":false,"level":null},{"name":"二舅","bot":false,"level":null},{"name":"小敏","bot":false,"level":null},{"name":"Wei","bot":false,"level":null}],"hands_played":4}','{"id":"cb0ba8de13df5c3327837e61","code":"597449","kind":"room","options":{"game":"wenling","hands":6,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"2216e9691e9af4259f53ba28","seats":[{"person":{"id":"2216e9691e9af4259f53ba28","name":"阿婆","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"aba162b344ace46747e59a9a","name":"二舅","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":true,"leaving":false,"successor":null},{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"between","paused":false,"paused_by":null,"first_dealer":2,"results":[{"hand_id":"fbe0f8f59645e3543a3fd61a","stake":1,"scores":[-195,-390,960,-375],"winner":2},{"hand_id":"e08623f326f5465fa3532389","stake":1,"scores":[-50,-35,90,-5],"winner":2},{"hand_id":"c6345240cb66f81900563a15","stake":1,"scores":[-105,-165,300,-30],"winner":2},{"hand_id":"bfc7d1f869c56b14e809f879","stake":1,"scores":[-335,960,-270,-355],"winner":1}],"secret":"84ff0921ef3d545e3e91519a0c61e54f005b16c421903969f87ec19c7752103c","deals":4,"dealt":{"serial":4,"number":4,"stake":1,"position":{"deal":{"dealer":2,"dice":[[4,6],[4,3]],"wall":"9p7p5z6m8s9p1m5p2s2p8p9s3p1z9p4p6p7s3m9s3m4z8p7s8p1s4p2s3p9m8m8m6p2s7f9s1p5z1p1s7m6s7p7p6z3m9m2f1f2z8p1p5p7s5f6s5m7z7z6p2p2z3p5s4z4m8s8s4z4m7z9m5s3z9m6z1z4m4f1z2z6m1p4s2z1m7z4m3m4p8m2m7m3p1z6z4s5s6s6m5s4p2p2m4s4s2m3z5z1s2s5p5p6z6m7m8m3z9p3s6p7s6f5m1m3f6s2m3s5m9s1s5z3s7m5m7p3s4z1m2p8f3z8s"},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"b92766f7c398f9e037349019ab634dc278203fea688f5b28901ec2197ca2019a","secret":"395fe7951d4dad2b3d485ab92426c3a2310b7a30e78269c76d29176acd385c1e","contributions":["4881092b64ed538a556501aaf5421f9a","43160ed2be45688a8c117ba886959b33","16153a78586e6fb0d759c347e4cb5357","dc5db895f7a141aa80d71f15aef18f05"],"dealer":2}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('4b0c6a80f9ebaffc7b284214','102871',NULL,NULL,1.79888499177818155289e+09,'{"id":"4b0c6a80f9ebaffc7b284214","kind":"room","options":{"game":"doudizhu","hands":1,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":true},"phase":"finished","seats":[{"name":"🐯阿虎","bot":false,"level":null},{"name":"二舅","bot":false,"level":null},{"name":"小敏","bot":false,"level":null},null],"hands_played":1}','{"id":"4b0c6a80f9ebaffc7b284214","code":"102871","kind":"room","options":{"game":"doudizhu","hands":1,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":true},"owner":"4fd77d3e8c4ccf763a2d701e","seats":[{"person":{"id":"4fd77d3e8c4ccf763a2d701e","name":"🐯阿虎","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"aba162b344ace46747e59a9a","name":"二舅","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},null],"removed":[],"phase":"finished","paused":false,"paused_by":null,"first_dealer":0,"results":[{"hand_id":"4a1ab1f024b0df62a43ec4c4","stake":1,"scores":[-1,3,-1,-1],"winner":1}],"secret":"b60729f7e1f96d2b24c70721c106fcae5d7ad19183f899cb5e83da9e7edeb2f3","deals":1,"dealt":{"serial":1,"number":1,"stake":1,"position":{"deal":{"hands":["7♠6♠9♣7♥J♥A♥4♠8♥RA♦5♦6♦J♣6♠3♦3♥3♥6♥J♥7♦8♠K♠T♥A♠4♥","8♥3♣8♦T♣6♥6♦8♣K♥9♦J♦7♦4♦5♣9♠7♥J♠9♣K♣T♦2♦4♦Q♦B6♣A♣","Q♠Q♠9♥K♦T♥9♠4♠Q♥A♥3♠T♠5♠Q♣T♠4♣3♠K♥A♠8♦A♣4♥2♦T♣A♦3♣","J♠2♣J♣7♣5♠K♠3♦5♥7♣K♣2♠5♥5♣J♦2♥T♦8♠Q♦K♦2♥9♦8♣2♣5♦Q♥"],"kitty":"B6♣4♣R7♠2♠9♥Q♣","marked":{"seat":1,"card":"2♦"}},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"96b7d06ca25aeb07a76378c8b326351b4f2405333f40760235a2610b18cbb85b","secret":"13b5e96197d963a9161837f7950233e5c2382deacf4cfbc83295d480dc833015","contributions":["6cc58f26fa2ad17bf290fc043c232171","ce63a9361874b60cf8f03fd35f7645fc","9b6fc19aff9eebf8e382dbd881ae94e2","6845d64ebd1cab509c29c585b8f109cf"],"dealer":0}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('a0aaa42247b0066b06b6daea','521579',NULL,NULL,1.79888499177818155289e+09,'{"id":"a0aaa42247b0066b06b6daea","kind":"room","options":{"game":"doudizhu","hands":6,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"between","seats":[{"name":"阿婆","bot":false,"level":null},{"name":"小敏","bot":false,"level":null},{"name":"🐯阿虎","bot":false,"level":null},{"name":"","bot":true,"level":"normal"}],"hands_played":4}','{"id":"a0aaa42247b0066b06b6daea","code":"521579","kind":"room","options":{"game":"doudizhu","hands":6,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"2216e9691e9af4259f53ba28","seats":[{"person":{"id":"2216e9691e9af4259f53ba28","name":"阿婆","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"4fd77d3e8c4ccf763a2d701e","name":"🐯阿虎","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"between","paused":false,"paused_by":null,"first_dealer":0,"results":[{"hand_id":"bf513b317689e2a859e3bc8e","stake":1,"scores":[-2,-2,-2,6],"winner":3},{"hand_id":"7a7ce43bb2eedd1686f229e4","stake":1,"scores":[-2,-2,-2,6],"winner":3},{"hand_id":"c2a1cc3d61c70fbf7afdb75b","stake":1,"scores":[2,2,-6,2],"winner":3},{"hand_id":"a9e36a745e3d50e645b67f2d","stake":1,"scores":[-2,6,-2,-2],"winner":1}],"secret":"82e31501248aa5721c37dcee30c9d1f38d93f40fe554971a401c7155836d9fa8","deals":4,"dealt":{"serial":4,"number":4,"stake":1,"position":{"deal":{"hands":["5♥K♣6♦9♥T♣6♠J♥3♦9♣K♣A♣T♥J♥8♥B8♦T♠Q♠7♠4♦RK♥3♣5♦9♠","2♣K♠6♣6♥Q♣7♦6♦Q♣A♠2♥4♣7♦5♠J♣RJ♦J♠3♦3♥9♥4♥5♥7♠2♠5♣","6♥7♣4♠5♠T♠9♣8♠4♥2♠A♠8♠A♦5♣2♦4♦3♠T♣Q♥2♣J♦7♥9♦K♠Q♠T♥","A♦B9♠Q♦J♣J♠8♦7♥T♦Q♥3♣7♣6♣8♣K♦A♥Q♦9♦2♦2♥A♣5♦3♠8♣8♥"],"kitty":"K♥A♥T♦4♠6♠4♣K♦3♥","marked":{"seat":1,"card":"R"}},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"5cc472f72cfbbdb25ccb36743b88a4eedca607e8df1d06e3faa7cf6a47cbd4fa","secret":"66835b5347da01ad6ddaab70541c1a02ff2d1f57fbbbda7fda598e4f0c982377","contributions":["af515a24131ed3c6014d8349bfe2de4b","df441538018710735546e21aebc8f429","f7e3e9e5d844ab9cd8f3a5e2ebd99536",""],"dealer":0}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('bac959e091c04e85007181d3','955893',NULL,NULL,1.79888499177818155289e+09,'{"id":"bac959e091c04e85007181d3","kind":"room","options":{"game":"doudizhu","hands":3,"stake":1,"clock":null,"rules":{"huangfan":true,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"playing","seats":[{"name":"阿婆","bot":false,"level":null},{"name":"二舅","bot":false,"level":null},{"name":"小敏","bot":false,"level":null},{"name":"Wei","bot":false,"level":null}],"hands_played":1}','{"id":"bac959e091c04e85007181d3","code":"955893","kind":"room","options":{"game":"doudizhu","hands":3,"stake":1,"clock":null,"rules":{"huangfan":true,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"2216e9691e9af4259f53ba28","seats":[{"person":{"id":"2216e9691e9af4259f53ba28","name":"阿婆","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"aba162b344ace46747e59a9a","name":"二舅","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"playing","paused":false,"paused_by":null,"first_dealer":0,"results":[{"hand_id":"b4bfc66a729cf4434f742c18","stake":1,"scores":[0,0,0,0],"winner":null}],"secret":"fbfd7d74b071b8d4a8bdd988ce878bc3a602e7f51fc5d81bca2f3d12523f3b5c","deals":2,"dealt":{"serial":2,"number":2,"stake":2,"position":{"deal":{"hands":["T♦J♦9♦2♣6♥9♣5♣J♥4♣T♠5♠A♥2♦3♠J♣8♦R8♣9♥K♦T♣7♦Q♣6♣6♦","8♦5♥3♠BJ♣2♦A♦6♣2♠8♥9♥2♠4♠T♥6♥4♦3♦Q♠J♦2♥4♠4♣7♠K♦8♠","8♠A♥6♠9♠Q♥7♣Q♠A♠3♣K♥5♦5♣A♠Q♦7♣3♣7♦A♣A♦Q♣2♣5♥K♣4♥9♣","Q♦B2♥5♠5♦8♥T♠A♣Q♥8♣K♥J♠9♦3♥9♠K♣K♠6♦6♠J♥4♦J♠T♣4♥K♠"],"kitty":"7♠3♥3♦T♥7♥7♥T♦R","marked":{"seat":2,"card":"A♠"}},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"dd1b77cf1971c9f993fa203b861c5d7949e94347986f7477acbdb8da766a5f83","secret":"5a288467168c833e0d255754fc7b4a8477ab8f796a2e8fc7f7f85345a3ddd58b","contributions":["64de879d0fe7b1f80bbf396ad48db789","f33c1b4ddcb9a0f8c881e1ded2b97631","e3706ca69b91e1d006c1e623831b07bb","125806a609ebf32672281ec8754b0bed"],"dealer":0}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('28718c451a89b3f80dfabefb','709615',NULL,NULL,1.79888499177818155289e+09,'{"id":"28718c451a89b3f80dfabefb","kind":"room","options":{"game":"wenling","hands":1,"stake":2,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"playing","seats":[{"name":"Wei","bot":false,"level":null},{"name":"🐯阿虎","bot":false,"level":null},{"name":"","bot":true,"level":"normal"},{"name":"","bot":true,"level":"normal"}],"hands_played":0}','{"id":"28718c451a89b3f80dfabefb","code":"709615","kind":"room","options":{"game":"wenling","hands":1,"stake":2,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"38e4692667efea93b374cf9a","seats":[{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"4fd77d3e8c4ccf763a2d701e","name":"🐯阿虎","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"playing","paused":false,"paused_by":null,"first_dealer":2,"results":[],"secret":"6cf0437259b36c92274f46a465b54825a93894387dcdce73937a14124fd295ca","deals":1,"dealt":{"serial":1,"number":1,"stake":2,"position":{"deal":{"dealer":2,"dice":[[6,3],[6,2]],"wall":"7p1f7p4f3m3m4s5s6s8s5z3z9m9p8p5p1p1z4s5m5p9s3s3z4m5m5s1m5s5z9p2s1p1p7z5p7m8p1s2m4m3m7s6p8m2m2s5m5f1z6p6z4z2s4p8p4s7m9p6f8m2p7p9m9m5p1p2z9p7s8p7m2p3z7f5z3p8m4z3s1z7m3s4s2p9s6z5m6s2m2s6m2z7z4m3s2z1s7s3z9s7z6s1s5s2z3p4p1m4z1s9s6p8m6m3m7p8s7z6z2f8s1z4p9m7s1m4m3f6s6m2p6m8f6p4p5z3p1m3p6z4z8s2m"},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"3291fd5784121e2ec60039ed24471fbed55ec35256291cbb3d1c37ab3be2ab11","secret":"7873277ba64cc44c99383af684d3ac2df19f17ae9bb15c4f68e0a678a088e38b","contributions":["fc02b85487dd829509fb596033c19017","db6b94efe7a03a27688f093a0b58ac1c","",""],"dealer":2}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('2e68699117899bede06d5ca9','156950',NULL,NULL,1.79888499177818155289e+09,'{"id":"2e68699117899bede06d5ca9","kind":"room","options":{"game":"doudizhu","hands":1,"stake":1,"clock":120,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"playing","seats":[{"name":"二舅","bot":false,"level":null},{"name":"🐯阿虎","bot":false,"level":null},{"name":"","bot":true,"level":"normal"},{"name":"","bot":true,"level":"normal"}],"hands_played":0}','{"id":"2e68699117899bede06d5ca9","code":"156950","kind":"room","options":{"game":"doudizhu","hands":1,"stake":1,"clock":120,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"aba162b344ace46747e59a9a","seats":[{"person":{"id":"aba162b344ace46747e59a9a","name":"二舅","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"4fd77d3e8c4ccf763a2d701e","name":"🐯阿虎","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"playing","paused":true,"paused_by":"4fd77d3e8c4ccf763a2d701e","first_dealer":3,"results":[],"secret":"1e98b78093e5e83960007777069c789bedb3b3e864ebaeb685325b7b940c96ac","deals":1,"dealt":{"serial":1,"number":1,"stake":1,"position":{"deal":{"hands":["6♦7♦A♠5♣4♦J♣4♥7♥A♦J♥9♥5♦RK♣Q♠K♥6♠8♣R3♠K♦BT♠8♦5♥","9♣T♥4♣3♥K♠7♦T♣6♥2♣A♥T♥3♠J♦Q♠5♠Q♥3♦8♠8♠5♣7♠2♠J♣Q♣K♦","A♣K♣5♥T♠4♠3♦Q♦A♦4♦7♣8♦Q♣A♣6♥9♠5♠2♣7♣B2♠A♠9♦3♣A♥8♥","J♥4♠J♠4♣2♥5♦T♣9♦2♦J♦K♠9♥T♦8♣4♥8♥7♠6♦3♥9♠6♣7♥3♣Q♥2♦"],"kitty":"6♠2♥J♠K♥Q♦6♣9♣T♦","marked":{"seat":0,"card":"R"}},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"0fceee7a416258f09c11c4dd3320474b425526123aab46f3a81e402ddee30f59","secret":"45712eed7dec3cdf04c8b806acb9f2b10757b63b80865bf3ff216c482ba79903","contributions":["83a3979d0759ebc3c5c4708a1d00c8d6","aa36a14cb63314f4c93535cdc288bd6b","",""],"dealer":3}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('6517afd4f80020481caf0086','840770',NULL,'public',1.79888499177818155289e+09,'{"id":"6517afd4f80020481caf0086","kind":"room","options":{"game":"wenling","hands":1,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":true,"spectators":false,"advice":false},"phase":"waiting","seats":[{"name":"小敏","bot":false,"level":null},{"name":"Wei","bot":false,"level":null},null,null],"hands_played":0}','{"id":"6517afd4f80020481caf0086","code":"840770","kind":"room","options":{"game":"wenling","hands":1,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":true,"spectators":false,"advice":false},"owner":"893c8288f5d0381afba3bc51","seats":[{"person":{"id":"893c8288f5d0381afba3bc51","name":"小敏","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},null,null],"removed":["4fd77d3e8c4ccf763a2d701e"],"phase":"waiting","paused":false,"paused_by":null,"first_dealer":2,"results":[],"secret":"8553868a449a45b1dcaa499add70522a4548c4732dced8f02a72befe7d96ecc8","deals":0,"dealt":null,"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('a6912bbf5263ded97e7402e3',NULL,NULL,NULL,1.79888499177818155289e+09,'{"id":"a6912bbf5263ded97e7402e3","kind":"solo","options":{"game":"wenling","hands":null,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"playing","seats":[{"name":"阿婆","bot":false,"level":null},{"name":"","bot":true,"level":"easy"},{"name":"","bot":true,"level":"easy"},{"name":"","bot":true,"level":"easy"}],"hands_played":0}','{"id":"a6912bbf5263ded97e7402e3","code":null,"kind":"solo","options":{"game":"wenling","hands":null,"stake":1,"clock":null,"rules":{"nao":"dragons","honour_kong_tuitu":false,"pair_hu":false,"dealer_stays_on_draw":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"2216e9691e9af4259f53ba28","seats":[{"person":{"id":"2216e9691e9af4259f53ba28","name":"阿婆","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"easy","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"easy","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"easy","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"playing","paused":false,"paused_by":null,"first_dealer":0,"results":[],"secret":"00c23cc94aa3c81b4fd6faa7c23464da09aaef98c2aadc13ddff9d337c5aa6c6","deals":1,"dealt":{"serial":1,"number":1,"stake":1,"position":{"deal":{"dealer":0,"dice":[[6,6],[1,5]],"wall":"5f5s7p5m2z3m5p2s4p9p1p3z2z3s1p1s7z4z9m5s5z4m4m3z7m5z2p4z8s1m5m7s9p5p6s6s8p8m1s3p4f4p6f5p2f7m2p7p4s3p8p3m6p3p8s9m9m6p8f6p5s7s3s9s6z5z1m2p8s2z7s8m8s7z5m8m9s6m2m1m7m1m3m3p7z9s8p2m1z7z7f4p6z1f2m6z4m7p1s3z3f1p6m9p5z5s1z6z2s2m6s2p6s3z1p6p4s3s4z3s1z6m1z4s9s4p4z7m2s4s7p6m9m7s5p5m8p3m4m8m2s2z9p1s"},"moves":[]},"source":{"method":"chaguan-deal-1","commitment":"3f833431372c1add7a67c68c31b2511b091d87110d052671febc2a88afc3f1b0","secret":"5ec7514240ccd054fdd001de8ed2dfd87c4bc5b3c0e5ae62e1ad1082f6efa694","contributions":["65aadbb8497a7a62eae26ee8b5816342","","",""],"dealer":0}},"practice":null,"original_scores":null}');
INSERT INTO "tables" VALUES('e1157bc1fd29aae2fcf1bb47',NULL,NULL,NULL,1.79888499177818155289e+09,'{"id":"e1157bc1fd29aae2fcf1bb47","kind":"practice","options":{"game":"doudizhu","hands":1,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"phase":"playing","seats":[{"name":"","bot":true,"level":"normal"},{"name":"","bot":true,"level":"normal"},{"name":"","bot":true,"level":"normal"},{"name":"Wei","bot":false,"level":null}],"hands_played":0}','{"id":"e1157bc1fd29aae2fcf1bb47","code":null,"kind":"practice","options":{"game":"doudizhu","hands":1,"stake":1,"clock":null,"rules":{"huangfan":false,"touliao_on_loss":false,"baodao_loss_free":false,"big_bombs_double":false},"speed":"normal","public":false,"spectators":false,"advice":false},"owner":"38e4692667efea93b374cf9a","seats":[{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":null,"level":"normal","ready":true,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null},{"person":{"id":"38e4692667efea93b374cf9a","name":"Wei","bot":false},"level":null,"ready":false,"autopilot":false,"votes_to_end":false,"leaving":false,"successor":null}],"removed":[],"phase":"playing","paused":false,"paused_by":null,"first_dealer":1,"results":[],"secret":"8efb52132c31bff28c67679a5cdde18da31492e22e5c63f8770ebc337d24b3e8","deals":1,"dealt":{"serial":1,"number":1,"stake":1,"position":{"deal":{"hands":["3♠Q♦A♥7♣3♠5♥9♠5♣8♦4♠Q♠Q♥A♦K♥4♥Q♦3♦K♦9♦4♦Q♣9♥6♣8♦T♠","4♦4♠T♠T♦6♦7♠A♣7♦3♥J♦9♠J♠Q♣A♠T♦K♣6♥4♣RK♥9♣5♦5♦5♣5♥","2♦8♠5♠8♥7♥A♥3♣2♥T♣J♦7♦2♠4♣J♥K♠8♥6♦K♣J♠T♥9♣5♠7♣A♣B","2♠K♠A♠A♦2♣9♥J♥K♦7♠6♥2♣2♥6♣T♣6♠2♦9♦8♠Q♥6♠J♣J♣R3♣7♥"],"kitty":"3♥8♣4♥Q♠3♦8♣T♥B","marked":{"seat":0,"card":"9♠"}},"moves":[[0,"pass"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 6"],[1,"play Q"],[2,"pass"],[3,"play K"]]},"source":null},"practice":{"deal":{"hands":["3♠Q♦A♥7♣3♠5♥9♠5♣8♦4♠Q♠Q♥A♦K♥4♥Q♦3♦K♦9♦4♦Q♣9♥6♣8♦T♠","4♦4♠T♠T♦6♦7♠A♣7♦3♥J♦9♠J♠Q♣A♠T♦K♣6♥4♣RK♥9♣5♦5♦5♣5♥","2♦8♠5♠8♥7♥A♥3♣2♥T♣J♦7♦2♠4♣J♥K♠8♥6♦K♣J♠T♥9♣5♠7♣A♣B","2♠K♠A♠A♦2♣9♥J♥K♦7♠6♥2♣2♥6♣T♣6♠2♦9♦8♠Q♥6♠J♣J♣R3♣7♥"],"kitty":"3♥8♣4♥Q♠3♦8♣T♥B","marked":{"seat":0,"card":"9♠"}},"moves":[[0,"pass"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"play 6"],[1,"play Q"],[2,"pass"],[3,"play K"]]},"original_scores":[3,-1,-1,-1]}');
CREATE TABLE users (
	id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	bot BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_username UNIQUE (username)
);
INSERT INTO "users" VALUES('2216e9691e9af4259f53ba28','阿婆','apo','$argon2id$v=19$m=65536,t=3,p=4$Dw9A8f4xnhjwl+UXRhG6gA$lYqoyTMzfpax1d+FYxK0gbK26vtnxIdx5zIKEfv1AMI',0,1.79888498959998750687e+09);
INSERT INTO "users" VALUES('aba162b344ace46747e59a9a','二舅','jiu','$argon2id$v=19$m=65536,t=3,p=4$Esx26oqsQXb89igxBaJ8mw$NTsbIsHJ7T5bXQ4GCq8Z16qBz2hgPZc0c6U6k097ohU',0,1.79888498960506486893e+09);
INSERT INTO "users" VALUES('893c8288f5d0381afba3bc51','小敏',NULL,NULL,0,1.7988849896082868576e+09);
INSERT INTO "users" VALUES('38e4692667efea93b374cf9a','Wei',NULL,NULL,0,1.79888498961155653e+09);
INSERT INTO "users" VALUES('4fd77d3e8c4ccf763a2d701e','🐯阿虎',NULL,NULL,0,1.79888498961434960365e+09);
INSERT INTO "users" VALUES('fd2941ea7c1725a390c83600','',NULL,NULL,0,1.79888498961749196053e+09);
CREATE INDEX ix_sessions_user_id ON sessions (user_id);
CREATE INDEX ix_sessions_used_at ON sessions (used_at);
CREATE INDEX ix_tables_listing_active_at ON tables (listing, active_at);
CREATE INDEX ix_tables_node ON tables (node);
CREATE INDEX ix_members_user_id ON members (user_id);
CREATE INDEX ix_entries_user_id_game_finished_at ON entries (user_id, game, finished_at);
CREATE INDEX ix_standings_game_ranked_points ON standings (game, ranked_points) WHERE ranked_hands > 0;
COMMIT;
