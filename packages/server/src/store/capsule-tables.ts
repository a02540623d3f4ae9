/** Milliseconds since 1970. */
type Instant = number;

interface AgentsTable {
  id: string;
  name: string;
  /** The name in lower case, so that two agents cannot differ by case alone. */
  name_key: string;
  /** A JSON array of strings. */
  capabilities: string;
  token_hash: string;
  /** The `x` member of an Ed25519 JWK. */
  public_key: string | null;
  created_at: Instant;
  disabled_at: Instant | null;
  /** With `puts_in_window`, the rate limit that all instances share. */
  put_window_ends_at: Instant;
  puts_in_window: number;
}

interface AgentNoncesTable {
  agent_id: string;
  nonce: string;
  expires_at: Instant;
}

export interface CapsulesTable {
  token_hash: string;
  id: string;
  author_id: string;
  recipient_id: string | null;
  mode: "until-expiry" | "one-shot";
  /** A `live` row past `expires_at` has ended too: the sweeper only records it. */
  state: "live" | "expired" | "taken" | "revoked";
  /** Title and body, encrypted. Null once erased. */
  sealed: string | null;
  created_at: Instant;
  expires_at: Instant;
}

export interface CapsuleTables {
  agents: AgentsTable;
  agent_nonces: AgentNoncesTable;
  capsules: CapsulesTable;
}
