import { expect, test } from "vitest";
import { saysNothing } from "./says-nothing";

const NOTHING = `Keine|Keine weiteren Beobachtungen.|Nichts zu berichten|k. A.|Entfällt|Keine Auffälligkeiten|Aucune|R.A.S.
Rien à signaler|Aucune observation supplémentaire.|Néant|Pas d'autres remarques|Ninguna|Sin observaciones adicionales
Nada que añadir|No hay observaciones.|Nenhuma|Sem observações|Não se aplica|Nada a relatar|Nessuna|Niente da segnalare
Geen|n.v.t.|Geen bijzonderheden|Inga|Ingen bemærkninger|Ei mitään|Brak uwag|Žádné|Yok|Hiçbiri|Нет|Замечаний нет.
Немає|لا يوجد|لا توجد ملاحظات إضافية|אין|कोई नहीं|कुछ नहीं|Tidak ada|Không có|ไม่มี|特になし|特にありません。|なし|該当なし
特記事項なし|特記事項は特にございません|ﾅｼ|无|暂无|沒有|无其他观察。|不适用|없음|특이사항 없음|해당 없음|Ｎ／Ａ|Nothing in particular|✔️`;

const SOMETHING = `Keine Antwort vom Server|Nichts wurde geladen|Aucune réponse du client|Rien ne fonctionne|Nada funciona
Sin conexión|Ninguna réplica respondió|Nenhuma fatura foi paga|Nessuna risposta|Geen verbinding|Brak faktury|Stok yok
Нет доступа к базе|لا يوجد رصيد|אין חיבור|कोई भुगतान नहीं|Tidak ada stok|Không có hàng|ไม่มีสินค้า|在庫なし|応答がありません
无法登录|没有库存|재고 없음|Keine. Aber der Kunde droht mit Klage|特になし。ただし返金は未処理|503`;

test.each(NOTHING.split(/[|\n]/))("%s says nothing", (text) => expect(saysNothing(text)).toBe(true));
test.each(SOMETHING.split(/[|\n]/))("%s says something", (text) => expect(saysNothing(text)).toBe(false));
