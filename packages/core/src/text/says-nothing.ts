// Each phrase is in lower case, with one space for any punctuation, and without accents, so that й is и.
const MORE = "( (other|further|additional|else|more|extra|notable|unusual|special|relevant|significant|unmodell?ed))*";
const WHAT = "( (observations?|notes?|comments?|remarks?|information|details))?";
const TO_SAY =
  "( (to (report|add|note|mention)|of note|in particular|noted|observed))?( (at this time|for now|so far|here))?";

const PHRASES = {
  English: `n ?a|nil|null|undefined|empty|not applicable|(there (is|are|were) |i have )?(no|none|nothing)${MORE}${WHAT}${TO_SAY}`,
  German:
    "nein|k a|entfallt|nicht zutreffend|(es gibt )?(keine|nichts)( (weiter|zusatzlich|sonstig|besonder|relevant|auffallig)(e[ns]?)?)*( (beobachtungen|anmerkungen|bemerkungen|hinweise|angaben?|informationen|auffalligkeiten|besonderheiten))?( (zu (berichten|melden|erganzen)|hinzuzufugen|vorhanden))?",
  French:
    "non|neant|r ?a ?s|sans objet|non applicable|(il n y a )?(rien( (d autre|de (plus|particulier|notable)))?|(aucune?|pas de?)( autres?)?( (observation|remarque|commentaire|information)s?)?( (supplementaire|particuliere?|complementaire)s?)?)( a (signaler|ajouter))?",
  Spanish:
    "no (aplica|procede)|(no hay )?(nada( (mas|relevante|adicional))?|ningun[ao]?|(sin|no hay|ninguna?)( (mas|otr[ao]s?))? (observacion(es)?|comentarios?|novedad(es)?)( (adicional(es)?|relevantes?))?)( que (reportar|informar|anadir|agregar|destacar))?",
  Portuguese:
    "nao( (se aplica|aplicavel))?|nenhuma?|nada( mais)? a (relatar|declarar|acrescentar|reportar)|(sem|nao ha|nenhuma?)( (mais|outr[ao]s?))? (observac(ao|oes)|comentarios?)( adiciona(l|is))?",
  Italian:
    "non applicabile|(niente|nulla|nessun[ao]?)( (altr[ao]|ulteriore))?( (osservazione|nota|commento))?( (aggiuntiv[ao]|di (rilevante|particolare)))?( da (segnalare|aggiungere))?",
  Dutch:
    "nee|n ?v ?t|niet van toepassing|(geen|niets|niks)( (verdere|aanvullende|bijzonders))?( (opmerkingen|observaties|bijzonderheden))?( te melden)?",
  Nordic:
    "nej|nei|(inga|inget|ingen(ting)?|intet)( (ytterligare|yderligere|ytterligere))?( (kommentarer|observationer|observasjoner|anmarkningar|bemærkninger|merknader))?( (att|at|a) rapporter[ae])?|ei( (mitaan|huomioita|huomautettavaa|lisattavaa))?",
  Polish: "nic|nie dotyczy|brak(( dodatkowych)? (uwag|obserwacji))?",
  Czech: "zadn[ae](( dalsi)? (poznamky|pozorovani))?|bez poznamek",
  Turkish: "hicbiri|((ek|baska) )?(bir )?((gozlem|not|sey) )?yok(tur)?",
  Russian:
    "н д|ничего( (особенного|нового))?|нечего добавить|не применимо|(нет|без)(( дополнительных)? (замечании|наблюдении|комментариев))?|((дополнительных )?(замечании|наблюдении|комментариев) )нет|отсутству[ею]т",
  Ukrainian: "нічого|немає( зауважень)?|зауважень немає",
  Arabic: "لا ?شيء|لا ينطبق|لا [يت]وجد( ملاحظات( [اأإ]ضافية)?)?",
  Hebrew: "אין( הערות( נוספות)?)?|כלום",
  Hindi: "(कुछ( भी)?|कोई(( अतिरिक्त)? (टिप्पणी|अवलोकन))?|लागू) नहीं( है)?",
  Indonesian: "nihil|(tidak ada|tiada)( (catatan|observasi)( tambahan)?)?",
  Vietnamese: "khong( co( (gi|ghi chu))?( them)?)?",
  Thai: "ไม่มี(ข้อสังเกต|หมายเหตุ)?(เพิ่มเติม)?",
  Japanese:
    "((その他|他に|追加)の? ?)?((特記|補足|報告|連絡)(すべき)?(事項|こと|点)|所見|備考|該当)?[はも]? ?(特に|とくに)?(何も)?(なし|無し|ナシ|ない(です)?|無い|ありません|ございません)",
  Chinese:
    "不[适適]用|[暂暫]?([无無]|[没沒]有)(其[他它]|[额額]外|更多|特[别別殊])?的?(需要)?([补補]充)?的?([观觀]察|[备備][注註]|[说說]明|信息|[内內]容|事[项項]|情[况況])?",
  Korean: "((특이|해당|추가|특기|기타) ?)?((관찰 ?)?(사항|내용)[은이]? ?)?(없음|없습니다|없다)",
};

const PHRASE = `(${Object.values(PHRASES).join("|")})`;
const NOTHING = new RegExp(`^(${PHRASE}( ${PHRASE})?)?$`);

/** Whether the whole text is empty, or only a way to say that there is nothing to say. */
export function saysNothing(text: string): boolean {
  if (text.length > 200) return !/[\p{L}\p{N}]/u.test(text);
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\ufe0f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  return NOTHING.test(plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim());
}
