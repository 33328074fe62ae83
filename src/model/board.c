#include "model/board.h"

#include "model/error.h"
#include "model/limits.h"

#include <glib/gi18n.h>

#define PAGE_LENGTH 64
#define BOOK_LENGTH (PAGE_LENGTH * PAGE_LENGTH)

/* A page of records, or a book of pages. With both shared, a copy and its first edit cost about the
 * same on any board. */
typedef struct Node Node;
struct Node {
  gatomicrefcount references;
  gboolean is_book;
  union {
    const GbRecord *records[PAGE_LENGTH];
    Node *pages[PAGE_LENGTH];
  };
};

struct GbBoard {
  GPtrArray *books;
  GbId free_id;
  GbCounts counts;
};

static void
node_ref (Node *node)
{
  if (node != NULL)
    g_atomic_ref_count_inc (&node->references);
}

static void
node_unref (Node *node)
{
  if (node == NULL || !g_atomic_ref_count_dec (&node->references))
    return;
  for (int i = 0; i < PAGE_LENGTH; i++)
    if (node->is_book)
      node_unref (node->pages[i]);
    else
      gb_record_unref (node->records[i]);
  g_free (node);
}

/* Takes the node, which may be NULL, and returns one like it that no other board has. */
static Node *
node_unshare (Node *shared, gboolean is_book)
{
  Node *own;

  if (shared != NULL && g_atomic_ref_count_compare (&shared->references, 1))
    return shared;
  own = g_new0 (Node, 1);
  g_atomic_ref_count_init (&own->references);
  own->is_book = is_book;
  for (int i = 0; shared != NULL && i < PAGE_LENGTH; i++)
    if (is_book)
      node_ref (own->pages[i] = shared->pages[i]);
    else
      own->records[i] = gb_record_ref (shared->records[i]);
  node_unref (shared);
  return own;
}

static const GbRecord **
get_own_slot (GbBoard *board, GbId id)
{
  Node *book, **page;

  if (board->books->len <= id / BOOK_LENGTH)
    g_ptr_array_set_size (board->books, (int) (id / BOOK_LENGTH) + 1);
  book = node_unshare (board->books->pdata[id / BOOK_LENGTH], TRUE);
  board->books->pdata[id / BOOK_LENGTH] = book;
  page = &book->pages[id / PAGE_LENGTH % PAGE_LENGTH];
  *page = node_unshare (*page, FALSE);
  return &(*page)->records[id % PAGE_LENGTH];
}

GbBoard *
gb_board_new (const GbKind *outer_walls)
{
  GbBoard *board = g_new0 (GbBoard, 1);
  g_autoptr (GbRecord) settings = gb_record_new (&gb_settings_schema);
  g_autoptr (GbGizmo) walls = gb_gizmo_new (outer_walls);

  board->books = g_ptr_array_new_with_free_func ((GDestroyNotify) node_unref);
  board->free_id = GB_ID_SETTINGS;
  gb_board_add (board, settings);
  gb_board_add (board, &walls->record);
  return board;
}

GbBoard *
gb_board_copy (const GbBoard *board)
{
  GbBoard *copy = g_memdup2 (board, sizeof *board);

  copy->books = g_ptr_array_copy (board->books, NULL, NULL);
  for (guint i = 0; i < copy->books->len; i++)
    node_ref (copy->books->pdata[i]);
  return copy;
}

void
gb_board_free (GbBoard *board)
{
  g_ptr_array_unref (board->books);
  g_free (board);
}

const GbRecord *
gb_board_get (const GbBoard *board, GbId id)
{
  const Node *book = id < board->free_id ? board->books->pdata[id / BOOK_LENGTH] : NULL;
  const Node *page = book != NULL ? book->pages[id / PAGE_LENGTH % PAGE_LENGTH] : NULL;

  if (page == NULL)
    return NULL;
  gb_record_prefetch (page->records[(id + GB_RECORDS_AHEAD) % PAGE_LENGTH]);
  return page->records[id % PAGE_LENGTH];
}

const GbGizmo *
gb_board_get_gizmo (const GbBoard *board, GbId id)
{
  return gb_record_as_gizmo (gb_board_get (board, id));
}

const GbSettings *
gb_board_get_settings (const GbBoard *board)
{
  return (const GbSettings *) gb_board_get (board, GB_ID_SETTINGS);
}

const GbRecord *
gb_board_get_next (const GbBoard *board, const GbRecord *record)
{
  for (GbId id = record != NULL ? record->id + 1 : GB_ID_SETTINGS; id < board->free_id; id++) {
    const GbRecord *next = gb_board_get (board, id);

    if (next != NULL)
      return next;
  }
  return NULL;
}

const GbGizmo *
gb_board_find_kind (const GbBoard *board, const GbKind *kind)
{
  GB_BOARD_FOR_EACH (record, board)
    if (record->schema == &kind->schema)
      return gb_record_as_gizmo (record);
  return NULL;
}

GbCounts
gb_board_get_counts (const GbBoard *board)
{
  return board->counts;
}

gboolean
gb_board_check_limits (const GbBoard *board, GError **error)
{
  const GbCounts *counts = &board->counts;

  if (counts->gizmos > GB_MAX_GIZMOS)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A board holds at most %d gizmos"),
                 GB_MAX_GIZMOS);
  else if (counts->balls > GB_MAX_BALLS)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A board holds at most %d balls"),
                 GB_MAX_BALLS);
  else if (counts->connections + counts->keys > GB_MAX_WIRES)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A board holds at most %d wires"),
                 GB_MAX_WIRES);
  else if (counts->checks > GB_MAX_CHECKS)
    g_set_error (error, GB_ERROR, GB_ERROR_LIMIT, _ ("A board holds at most %d checks"),
                 GB_MAX_CHECKS);
  else
    return TRUE;
  return FALSE;
}

GbId
gb_board_get_free_id (const GbBoard *board)
{
  return board->free_id;
}

static guint *
get_counter (GbCounts *counts, const GbRecord *record)
{
  const GbWire *wire = gb_record_as_wire (record);
  const GbGizmo *gizmo = gb_record_as_gizmo (record);

  if (wire != NULL)
    return gb_source_is_key (wire->source) ? &counts->keys : &counts->connections;
  if (gizmo == NULL)
    return record->schema->type == GB_RECORD_CHECK ? &counts->checks : &counts->resources;
  return gb_gizmo_is (gizmo, GB_TRAIT_TRANSLATABLE) ? &counts->balls : &counts->gizmos;
}

void
gb_board_put (GbBoard *board, GbId id, const GbRecord *record)
{
  const GbRecord **slot = get_own_slot (board, id);
  const GbRecord *old = *slot;

  g_assert (record != NULL ? record->id == id : id >= GB_ID_FIRST_FREE);

  if (id >= GB_ID_FIRST_FREE && old != NULL)
    (*get_counter (&board->counts, old))--;
  if (id >= GB_ID_FIRST_FREE && record != NULL)
    (*get_counter (&board->counts, record))++;
  *slot = gb_record_ref (record);
  gb_record_unref (old);
  board->free_id = MAX (board->free_id, id + 1);
}

GbId
gb_board_add (GbBoard *board, GbRecord *record)
{
  record->id = board->free_id;
  gb_board_put (board, record->id, record);
  return record->id;
}
