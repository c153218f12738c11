<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libcardrules.so.1'>
  <elf-function-symbols>
    <elf-symbol name='cr_action_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_action_mask' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_apply' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_get' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_observe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_set' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_step' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_help' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_card_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_cards_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_check_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_check' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_compare' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_odds' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_event_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_record' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_start' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_game_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_legal_moves' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_events' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observation_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observation_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_option_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_option_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_phase_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_is_wild' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_rank' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_suit' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_challenger' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_claims' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_loser' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_odds' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_record_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_deck' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_game' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_move_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_option' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_players' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seats_to_ask' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seats_to_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seed_from_number' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_simulate' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_clone' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_copy' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_dealer' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_draw_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_equal' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hand' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hand_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hash' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_init' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_out' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_phase' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_round' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_rules' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_turn' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_view' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_viewer' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_winners' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_status_message' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_status_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_timeout_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_card_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_card_rank' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_direction' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_discards' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_drawn' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_exposed' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_pending' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_player' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_points' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_prior_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_score' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_score_round' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_top' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_version' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_view_sample' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='asking.c' language='LANG_C11'>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='cr_move' type-id='3ff5601b' id='a86572b3'/>
    <typedef-decl name='cr_state' type-id='d7bc5ce6' id='113582bb'/>
    <typedef-decl name='cr_status' type-id='3ff5601b' id='df15d168'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='113582bb' const='yes' id='a6ee7e6b'/>
    <pointer-type-def type-id='a6ee7e6b' size-in-bits='64' id='0a70c053'/>
    <pointer-type-def type-id='a86572b3' size-in-bits='64' id='41cc6342'/>
    <pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='cr_seats_to_ask' mangled-name='cr_seats_to_ask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seats_to_ask@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_seats_to_move' mangled-name='cr_seats_to_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seats_to_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_timeout_move' mangled-name='cr_timeout_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_timeout_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='41cc6342' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='cr_state' is-struct='yes' visibility='default' is-declaration-only='yes' id='d7bc5ce6'/>
    <function-decl name='cri_find_mover' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='7292109c'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='memcpy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='batch.c' language='LANG_C11'>
    <class-decl name='cr_batch_settings' size-in-bits='256' is-struct='yes' visibility='default' id='9e7759e1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='slots' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='version' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='on_illegal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='bots' type-id='13956559' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_batch' type-id='e2bf13ab' id='1d563f92'/>
    <typedef-decl name='cr_batch_settings' type-id='9e7759e1' id='fa22978a'/>
    <pointer-type-def type-id='dce3cfc6' size-in-bits='64' id='2882503c'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='1d563f92' const='yes' id='2f613502'/>
    <pointer-type-def type-id='2f613502' size-in-bits='64' id='be06adf8'/>
    <qualified-type-def type-id='fa22978a' const='yes' id='118e103a'/>
    <pointer-type-def type-id='118e103a' size-in-bits='64' id='b2a34930'/>
    <qualified-type-def type-id='c6ecfcbe' const='yes' id='d3fac187'/>
    <pointer-type-def type-id='d3fac187' size-in-bits='64' id='60bee357'/>
    <pointer-type-def type-id='1d563f92' size-in-bits='64' id='21b2bbab'/>
    <pointer-type-def type-id='21b2bbab' size-in-bits='64' id='8d5d2c13'/>
    <pointer-type-def type-id='98a1e7d0' size-in-bits='64' id='f14f5b69'/>
    <pointer-type-def type-id='353cde18' size-in-bits='64' id='806b5a2e'/>
    <pointer-type-def type-id='18272559' size-in-bits='64' id='95ff5441'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db10'/>
    <function-decl name='cr_status_message' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='df15d168'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_rules_game' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='39fb6f89'/>
      <return type-id='dfba23ec'/>
    </function-decl>
    <function-decl name='cr_rules_players' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='39fb6f89'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_batch_new' mangled-name='cr_batch_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='b2a34930' name='settings'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8d5d2c13' name='batch'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_free' mangled-name='cr_batch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_free@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='encoding' is-struct='yes' visibility='default' is-declaration-only='yes' id='353cde18'/>
    <function-decl name='cri_find_encoding' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='806b5a2e'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='slot' is-struct='yes' visibility='default' is-declaration-only='yes' id='18272559'/>
    <class-decl name='cr_batch' is-struct='yes' visibility='default' is-declaration-only='yes' id='e2bf13ab'/>
    <function-decl name='cri_slot_start' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='be06adf8'/>
      <parameter type-id='95ff5441'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='bot' is-struct='yes' visibility='default' is-declaration-only='yes' id='dce3cfc6'/>
    <function-decl name='cri_read_bot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='dfba23ec'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2882503c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_refuse_bot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='dfba23ec'/>
      <parameter type-id='f33cd739'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_chacha8' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='a6798dcc'/>
      <parameter type-id='90421557'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_key_from_seed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='3c70625f'/>
      <return type-id='128d0ac4'/>
    </function-decl>
    <function-decl name='cri_stream_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='8b69135d'/>
      <parameter type-id='7572cb33'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='38e9b256'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_empty_table' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_open_string' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='114e061e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_close' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='60bee357'/>
      <parameter type-id='f14f5b69'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_fail' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='df15d168'/>
      <parameter type-id='1b544bca'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='calloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='observe.c' language='LANG_C11'>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='cr_observation_field' size-in-bits='192' is-struct='yes' visibility='default' id='691f9ac2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='offset' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int8_t' type-id='28577a57' id='2171a512'/>
    <typedef-decl name='cr_observation_field' type-id='691f9ac2' id='ad42481f'/>
    <typedef-decl name='int8_t' type-id='2171a512' id='ee31ee44'/>
    <pointer-type-def type-id='ad42481f' size-in-bits='64' id='2c30b270'/>
    <pointer-type-def type-id='ee31ee44' size-in-bits='64' id='256d5229'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db11'/>
    <function-decl name='cr_state_rules' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <return type-id='39fb6f89'/>
    </function-decl>
    <function-decl name='cr_observation_size' mangled-name='cr_observation_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observation_size@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='version'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_action_count' mangled-name='cr_action_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_action_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_observation_describe' mangled-name='cr_observation_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observation_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='version'/>
      <parameter type-id='95e97e5e' name='index'/>
      <parameter type-id='2c30b270' name='field'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_observe' mangled-name='cr_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observe@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='95e97e5e' name='version'/>
      <parameter type-id='ae3e8ca6' name='observation'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_action_mask' mangled-name='cr_action_mask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_action_mask@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='256d5229' name='mask'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_sees_hand' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='memset' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='poker_observer.c' language='LANG_C11'>
    <qualified-type-def type-id='2cd9a3ef' const='yes' id='8676b776'/>
    <qualified-type-def type-id='27c0c7a2' const='yes' id='81f0e199'/>
    <pointer-type-def type-id='81f0e199' size-in-bits='64' id='41334cc9'/>
    <qualified-type-def type-id='ddf82f3e' const='yes' id='9321ac65'/>
    <pointer-type-def type-id='9321ac65' size-in-bits='64' id='ed02405d'/>
    <class-decl name='observer' is-struct='yes' visibility='default' is-declaration-only='yes' id='2cd9a3ef'/>
    <var-decl name='cri_poker_observer' type-id='8676b776' visibility='default'/>
    <class-decl name='claim' is-struct='yes' visibility='default' is-declaration-only='yes' id='df07c9d7'/>
    <function-decl name='cri_claim_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='a86572b3'/>
      <return type-id='df07c9d7'/>
    </function-decl>
    <class-decl name='move_range' is-struct='yes' visibility='default' is-declaration-only='yes' id='25ca6626'/>
    <function-decl name='cri_poker_legal_range' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='41334cc9'/>
      <return type-id='25ca6626'/>
    </function-decl>
    <class-decl name='poker_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='ddf82f3e'/>
    <class-decl name='poker' is-struct='yes' visibility='default' is-declaration-only='yes' id='27c0c7a2'/>
  </abi-instr>
  <abi-instr address-size='64' path='slot.c' language='LANG_C11'>
    <function-decl name='cri_stream_key' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='8b69135d'/>
      <return type-id='128d0ac4'/>
    </function-decl>
    <function-decl name='cri_start_match' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='7572cb33'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='step.c' language='LANG_C11'>
    <enum-decl name='outcome' id='99486104'>
      <underlying-type type-id='9cac1fee'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <class-decl name='cr_batch_arrays' size-in-bits='640' is-struct='yes' visibility='default' id='c85a2046'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seats' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='observations' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='masks' type-id='256d5229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rewards' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ended' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='truncated' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='forfeited' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='final_observations' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='final_states' type-id='b207776c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_batch_progress' size-in-bits='160' is-struct='yes' visibility='default' id='8b48ead7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='matches' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='waits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rewarded' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_batch_arrays' type-id='c85a2046' id='8c0a2fc5'/>
    <typedef-decl name='cr_batch_progress' type-id='8b48ead7' id='e882d608'/>
    <qualified-type-def type-id='8c0a2fc5' const='yes' id='e59db075'/>
    <pointer-type-def type-id='e59db075' size-in-bits='64' id='d63ca58d'/>
    <qualified-type-def type-id='e882d608' const='yes' id='4d17f2d8'/>
    <pointer-type-def type-id='4d17f2d8' size-in-bits='64' id='4eb372f6'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='18272559' const='yes' id='ab96ec50'/>
    <pointer-type-def type-id='ab96ec50' size-in-bits='64' id='9896440e'/>
    <pointer-type-def type-id='e882d608' size-in-bits='64' id='06538a0f'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <function-decl name='cr_state_copy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='b207776c'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_equal' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='0a70c053'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_slot_enter' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='be06adf8'/>
      <parameter type-id='95ff5441'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_slot_check' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='be06adf8'/>
      <parameter type-id='9896440e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_slot_answer' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='be06adf8'/>
      <parameter type-id='95ff5441'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='99486104'/>
    </function-decl>
    <function-decl name='cri_slot_mark_actions' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='be06adf8'/>
      <parameter type-id='9896440e'/>
      <parameter type-id='256d5229'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_batch_observe' mangled-name='cr_batch_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_observe@@CARDRULES_1.0'>
      <parameter type-id='be06adf8' name='batch'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_step' mangled-name='cr_batch_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_step@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='1f526493' name='actions'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <parameter type-id='78c01427' name='refused'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_get' mangled-name='cr_batch_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_get@@CARDRULES_1.0'>
      <parameter type-id='be06adf8' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='b207776c' name='state'/>
      <parameter type-id='06538a0f' name='progress'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_set' mangled-name='cr_batch_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_set@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4eb372f6' name='progress'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='uno_observer.c' language='LANG_C11'>
    <var-decl name='cri_uno_observer' type-id='8676b776' visibility='default'/>
  </abi-instr>
  <abi-instr address-size='64' path='experiment.c' language='LANG_C11'>
    <class-decl name='cr_seat_move' size-in-bits='128' is-struct='yes' visibility='default' id='3f4e9f54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='move' type-id='a86572b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reserved' type-id='e46d7c38' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_experiment' type-id='434918c2' id='cb97eda9'/>
    <typedef-decl name='cr_seat_move' type-id='3f4e9f54' id='2659bb59'/>
    <qualified-type-def type-id='dce3cfc6' const='yes' id='07dc6a81'/>
    <pointer-type-def type-id='07dc6a81' size-in-bits='64' id='0afbeb31'/>
    <qualified-type-def type-id='cb97eda9' const='yes' id='82541719'/>
    <pointer-type-def type-id='82541719' size-in-bits='64' id='5d608549'/>
    <pointer-type-def type-id='cb97eda9' size-in-bits='64' id='73cbe050'/>
    <pointer-type-def type-id='73cbe050' size-in-bits='64' id='c3f2600e'/>
    <pointer-type-def type-id='d0e5a4ee' size-in-bits='64' id='94c4ccb4'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db12'/>
    <function-decl name='cr_bot_name' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='dfba23ec'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_game_name' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='dfba23ec'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cri_find_bot' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='dfba23ec'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2882503c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_ask_bots' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='2659bb59'/>
    </function-decl>
    <function-decl name='cri_uno_choose_eagerly' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <class-decl name='dice' is-struct='yes' visibility='default' is-declaration-only='yes' id='d0e5a4ee'/>
    <function-decl name='cr_experiment_new' mangled-name='cr_experiment_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='bots'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8f92235e' name='max_moves'/>
      <parameter type-id='c3f2600e' name='experiment'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_free' mangled-name='cr_experiment_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_free@@CARDRULES_1.0'>
      <parameter type-id='73cbe050' name='experiment'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_experiment_start' mangled-name='cr_experiment_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_start@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='game'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_record' mangled-name='cr_experiment_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_record@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='game'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='cr_experiment' is-struct='yes' visibility='default' is-declaration-only='yes' id='434918c2'/>
    <function-decl name='cri_next_phrase' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='d350f03f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='ab2a1c46'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_quote' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='f33cd739'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cri_write_rules' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_seed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='7572cb33'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_seat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_put' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_put_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='9da381c4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_put_alternatives' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_written' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='malloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='strchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='26a90f95'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='poker_eager.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='poker_odds.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <qualified-type-def type-id='df07c9d7' const='yes' id='2d046fe0'/>
    <pointer-type-def type-id='2d046fe0' size-in-bits='64' id='a7fbfafe'/>
    <qualified-type-def type-id='496094a3' const='yes' id='d51c6d08'/>
    <pointer-type-def type-id='d51c6d08' size-in-bits='64' id='9dbfcc86'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='496094a3' size-in-bits='64' id='798009d3'/>
    <pointer-type-def type-id='5dcc4165' size-in-bits='64' id='ae3a0a45'/>
    <function-decl name='cr_state_view' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b207776c'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_poker_choose_eagerly' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <class-decl name='need' is-struct='yes' visibility='default' is-declaration-only='yes' id='5dcc4165'/>
    <function-decl name='cri_next_claim' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='a86572b3'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_needs_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='a7fbfafe'/>
      <parameter type-id='ae3a0a45'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <class-decl name='knowledge' is-struct='yes' visibility='default' is-declaration-only='yes' id='496094a3'/>
    <function-decl name='cri_knowledge_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='41334cc9'/>
      <parameter type-id='798009d3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_learn_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='798009d3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_odds_from' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='9dbfcc86'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='7408d286'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='roster.c' language='LANG_C11'>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db13'/>
    <function-decl name='cr_state_hash' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cri_choose_at_random' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_uno_choose_by_rule' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_uno_choose_by_search' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_poker_choose_by_odds' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_poker_choose_honestly' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cr_bot_help' mangled-name='cr_bot_help' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_help@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='95e97e5e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_bot_move' mangled-name='cr_bot_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='80f4b756' name='bot'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='41cc6342' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_is_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7292109c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='strncmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='strlen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='simulate.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='512' id='b9ab9799'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='96' id='e86b43ed'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <class-decl name='cr_game_row' size-in-bits='768' is-struct='yes' visibility='default' id='511acd1c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='game' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='winners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rounds' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='scores' type-id='b9ab9799' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='reserved' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_totals' size-in-bits='5568' is-struct='yes' visibility='default' id='65ffd09a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='games' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unfinished' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shared' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rounds' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='moves_squared' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bot_wins' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='bot_wins_squared' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='seat_wins' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3520'>
        <var-decl name='seat_wins_squared' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4544'>
        <var-decl name='bot_scores' type-id='b316cf0d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_game_row' type-id='511acd1c' id='6c7ea2c7'/>
    <typedef-decl name='cr_totals' type-id='65ffd09a' id='ef54bc61'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='1024' id='b316cf0d'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <pointer-type-def type-id='6c7ea2c7' size-in-bits='64' id='d614352a'/>
    <pointer-type-def type-id='ef54bc61' size-in-bits='64' id='cc797068'/>
    <function-decl name='cri_uno_play_eagerly' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='0afbeb31'/>
      <parameter type-id='94c4ccb4'/>
      <parameter type-id='8f92235e'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cri_start_deal' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='5d608549'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_simulate' mangled-name='cr_simulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_simulate@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='9c313c2d' name='count'/>
      <parameter type-id='cc797068' name='totals'/>
      <parameter type-id='d614352a' name='rows'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='uno_eager.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='10133d08' id='8a6822e7'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='320' id='b5b1a17b'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='da1a674e' id='8ff9149b'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <class-decl name='uno' size-in-bits='3968' is-struct='yes' visibility='default' id='c6d83927'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='match' type-id='dd3651ee' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='rules' type-id='527ed2df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='drawn' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1192'>
        <var-decl name='player' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1200'>
        <var-decl name='prior_color' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1208'>
        <var-decl name='bluffed' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='color' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1224'>
        <var-decl name='direction' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1232'>
        <var-decl name='pending' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='exposed' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1264'>
        <var-decl name='discard_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1272'>
        <var-decl name='draw_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='top' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1288'>
        <var-decl name='piles' type-id='1ae04f22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2184'>
        <var-decl name='sizes' type-id='b68a110f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2264'>
        <var-decl name='unseen' type-id='b68a110f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='scores' type-id='b5b1a17b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='hands' type-id='8a6822e7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uno_rules' size-in-bits='352' is-struct='yes' visibility='default' id='527ed2df'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='target' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='deck' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='hand_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='scoring' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='56'>
        <var-decl name='teams' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='opening_reverse' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='two_player_reverse' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='80'>
        <var-decl name='draw_four' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='88'>
        <var-decl name='uno_call' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='uno_penalty' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='stacking' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='draw_until' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='120'>
        <var-decl name='must_play' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seven_zero' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='jump_in' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='144'>
        <var-decl name='custom' type-id='8ff9149b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='80' id='b68a110f'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='896' id='1ae04f22'>
      <subrange length='112' type-id='f0981eeb' id='17c6c021'/>
    </array-type-def>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
    <pointer-type-def type-id='c6d83927' size-in-bits='64' id='16b9df9f'/>
    <function-decl name='cri_record' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='596e6aea'/>
      <parameter type-id='e8b61332'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='item' is-struct='yes' visibility='default' is-declaration-only='yes' id='da1a674e'/>
    <class-decl name='hand' is-struct='yes' visibility='default' is-declaration-only='yes' id='10133d08'/>
    <function-decl name='cri_uno_reshuffle' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_move_hands_or_run_steps' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_go_out' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_make_rare_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='uno_search.c' language='LANG_C11'>
    <function-decl name='cri_sample' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='7572cb33'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_apply' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='chacha.c' language='LANG_C11'>
    <class-decl name='cr_seed' size-in-bits='256' is-struct='yes' visibility='default' id='1c617bfc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='d0f1c0cb' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='cr_seed' type-id='1c617bfc' id='b91dde5f'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='256' id='d0f1c0cb'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <pointer-type-def type-id='b91dde5f' size-in-bits='64' id='fd64781a'/>
    <function-decl name='cr_seed_from_number' mangled-name='cr_seed_from_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seed_from_number@@CARDRULES_1.0'>
      <parameter type-id='9c313c2d' name='number'/>
      <parameter type-id='fd64781a' name='seed'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='layout.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='cards.c' language='LANG_C11'>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db14'/>
    <function-decl name='cr_poker_card_rank' mangled-name='cr_poker_card_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_rank@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_card_suit' mangled-name='cr_poker_card_suit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_suit@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_card_is_wild' mangled-name='cr_poker_card_is_wild' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_is_wild@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='deal.c' language='LANG_C11'>
    <qualified-type-def type-id='dd3651ee' const='yes' id='8492f445'/>
    <pointer-type-def type-id='8492f445' size-in-bits='64' id='2256cabd'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='9b634486' size-in-bits='64' id='7f416e10'/>
    <function-decl name='cri_poker_deck' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_get_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_insert_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_cut' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2256cabd'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7f416e10'/>
      <parameter type-id='596e6aea'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_begin_round' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='596e6aea'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_shuffle_in_play' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='memmove' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-type size-in-bits='64' id='9b634486'>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <qualified-type-def type-id='9759023f' const='yes' id='275f6636'/>
    <pointer-type-def type-id='54c35144' size-in-bits='64' id='2d5f8662'/>
    <pointer-type-def type-id='27c0c7a2' size-in-bits='64' id='812eade0'/>
    <class-decl name='fields' is-struct='yes' visibility='default' is-declaration-only='yes' id='54c35144'/>
    <class-decl name='writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='521c84a2'/>
    <function-decl name='cr_poker_count' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <class-decl name='game' is-struct='yes' visibility='default' is-declaration-only='yes' id='9759023f'/>
    <function-decl name='cri_poker_settle_rules' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_poker_count_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_poker_set_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='4e7fde68'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_legal_moves' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='41cc6342'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cri_poker_check_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a86572b3'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_poker_timeout_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_poker_apply' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_leave' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_describe_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='78e77c91'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_read_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9cdeddf7'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_poker_write_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='85b3e6d4'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_read_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='41cc6342'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_poker_write_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_read_seating' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_poker_read_keys' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_poker_write_keys' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_forget_claims' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='812eade0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <var-decl name='cri_poker_game' type-id='275f6636' visibility='default'/>
  </abi-instr>
  <abi-instr address-size='64' path='keys.c' language='LANG_C11'>
    <function-decl name='cri_unseat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_field' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b4e25679'/>
      <parameter type-id='80f4b756'/>
      <return type-id='99bed5fe'/>
    </function-decl>
    <function-decl name='cri_hand_field' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b4e25679'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='99bed5fe'/>
    </function-decl>
    <function-decl name='cri_refuse' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='df15d168'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_expect' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_bad_value' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='99bed5fe'/>
      <parameter type-id='f33cd739'/>
      <parameter type-id='80f4b756'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_value_is' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='99bed5fe'/>
      <parameter type-id='80f4b756'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_seat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='256d5229'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_per_seat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='4aafb922'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_write_key' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_numbers' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='knowledge.c' language='LANG_C11'>
    <pointer-type-def type-id='a7abed85' size-in-bits='64' id='81fd8335'/>
    <class-decl name='tally' is-struct='yes' visibility='default' is-declaration-only='yes' id='a7abed85'/>
    <function-decl name='cri_add_to_tally' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='81fd8335'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='legal.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='names.c' language='LANG_C11'>
    <function-decl name='cri_choice_at' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a61d0dce'/>
    </function-decl>
    <function-decl name='cri_put_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='a61d0dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_put_letter' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='a84c031d'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='odds.c' language='LANG_C11'>
    <qualified-type-def type-id='daae424d' const='yes' id='fead4070'/>
    <pointer-type-def type-id='fead4070' size-in-bits='64' id='44bc4dae'/>
    <qualified-type-def type-id='85b3e6d4' const='yes' id='e0dd7164'/>
    <pointer-type-def type-id='e0dd7164' size-in-bits='64' id='4a995dca'/>
    <pointer-type-def type-id='daae424d' size-in-bits='64' id='5c94747d'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db15'/>
    <class-decl name='gap' is-struct='yes' visibility='default' is-declaration-only='yes' id='cde145e7'/>
    <class-decl name='counts' is-struct='yes' visibility='default' is-declaration-only='yes' id='daae424d'/>
    <function-decl name='cri_start_counting' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='5c94747d'/>
      <parameter type-id='9dbfcc86'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_take_gap' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='5c94747d'/>
      <parameter type-id='cde145e7'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_chance_so_far' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='44bc4dae'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='cri_poker_check_claim' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='39fb6f89'/>
      <parameter type-id='a86572b3'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_poker_take_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='4a995dca'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_know_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='798009d3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_claim_odds' mangled-name='cr_claim_odds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_odds@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='4a995dca' name='known'/>
      <parameter type-id='b59d7dce' name='known_count'/>
      <parameter type-id='95e97e5e' name='unknown'/>
      <parameter type-id='7408d286' name='odds'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_odds' mangled-name='cr_poker_odds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_odds@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='7408d286' name='odds'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='c6b5b625' id='af7f4b61'>
      <subrange length='13' type-id='f0981eeb' id='487fded1'/>
    </array-type-def>
    <qualified-type-def type-id='c2fcfcfc' const='yes' id='c6b5b625'/>
    <function-decl name='cri_claims_of_kind' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <var-decl name='cri_poker_options' type-id='af7f4b61' visibility='default'/>
    <class-decl name='option' is-struct='yes' visibility='default' is-declaration-only='yes' id='c2fcfcfc'/>
    <function-decl name='cri_conflict' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C11'>
    <qualified-type-def type-id='a7abed85' const='yes' id='363a27e6'/>
    <pointer-type-def type-id='363a27e6' size-in-bits='64' id='298ca624'/>
    <function-decl name='cri_claim_holds' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='a7fbfafe'/>
      <parameter type-id='298ca624'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_poker_deal' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_poker_pick' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='812eade0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_pass_deal' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_replace_dealer' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_end_match' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='queries.c' language='LANG_C11'>
    <class-decl name='cr_claim_info' size-in-bits='192' is-struct='yes' visibility='default' id='27010d7c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cards' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='second_rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_claim_info' type-id='27010d7c' id='def71e5b'/>
    <pointer-type-def type-id='def71e5b' size-in-bits='64' id='c846d90a'/>
    <pointer-type-def type-id='2659bb59' size-in-bits='64' id='f5391432'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db16'/>
    <function-decl name='cr_poker_challenger' mangled-name='cr_poker_challenger' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_challenger@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_loser' mangled-name='cr_poker_loser' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_loser@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_claims' mangled-name='cr_poker_claims' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_claims@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='f5391432' name='claims'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_count' mangled-name='cr_claim_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_claim_describe' mangled-name='cr_claim_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='c846d90a' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_compare' mangled-name='cr_claim_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_compare@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='a'/>
      <parameter type-id='a86572b3' name='b'/>
      <parameter type-id='4aafb922' name='order'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reading.c' language='LANG_C11'>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <function-decl name='cri_move_of' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='ed02405d'/>
      <parameter type-id='a7fbfafe'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_find_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_take_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_take_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='7292109c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_take_numbered' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7292109c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_take_digits' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='5d6479ae'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='strcmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='verdict.c' language='LANG_C11'>
    <class-decl name='cr_claim_part' size-in-bits='256' is-struct='yes' visibility='default' id='23b768b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_claim_part' type-id='23b768b5' id='81020a42'/>
    <pointer-type-def type-id='81020a42' size-in-bits='64' id='b694f7e5'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db17'/>
    <function-decl name='cr_claim_check' mangled-name='cr_claim_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_check@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='4a995dca' name='cards'/>
      <parameter type-id='b59d7dce' name='card_count'/>
      <parameter type-id='4aafb922' name='holds'/>
      <parameter type-id='b694f7e5' name='parts'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='match.c' language='LANG_C11'>
    <enum-decl name='purpose' id='38e9b256'>
      <underlying-type type-id='9cac1fee'/>
    </enum-decl>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='64' id='e46d7c38'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <class-decl name='cr_event' size-in-bits='256' is-struct='yes' visibility='default' id='048f7e2f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='other' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='change' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='e46d7c38' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='cr_card' type-id='3ff5601b' id='85b3e6d4'/>
    <typedef-decl name='cr_event' type-id='048f7e2f' id='e8b61332'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <qualified-type-def type-id='128d0ac4' const='yes' id='fc8e93cb'/>
    <pointer-type-def type-id='fc8e93cb' size-in-bits='64' id='7572cb33'/>
    <pointer-type-def type-id='982723bc' size-in-bits='64' id='596e6aea'/>
    <pointer-type-def type-id='e284aebd' size-in-bits='64' id='8b69135d'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <class-decl name='key' is-struct='yes' visibility='default' is-declaration-only='yes' id='128d0ac4'/>
    <class-decl name='stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='e284aebd'/>
    <class-decl name='events' is-struct='yes' visibility='default' is-declaration-only='yes' id='982723bc'/>
    <function-decl name='cri_shuffle' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='8b69135d'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='moves.c' language='LANG_C11'>
    <pointer-type-def type-id='e8b61332' size-in-bits='64' id='cb957897'/>
    <pointer-type-def type-id='113582bb' size-in-bits='64' id='b207776c'/>
    <function-decl name='cr_legal_moves' mangled-name='cr_legal_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_legal_moves@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='41cc6342' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_check_move' mangled-name='cr_check_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_check_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_apply' mangled-name='cr_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_apply@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='b207776c' name='next'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_events' mangled-name='cr_move_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_events@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='95e97e5e' name='viewer'/>
      <parameter type-id='cb957897' name='events'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2560' id='30272aac'>
      <subrange length='320' type-id='f0981eeb' id='55fabd94'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eeb' id='8f6d2a81'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='cr_error' size-in-bits='3648' is-struct='yes' visibility='default' id='8a7acc81'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='status' type-id='df15d168' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='move_number' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='key' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='other_key' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='word' type-id='36d7f119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='message' type-id='30272aac' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='cr_error' type-id='8a7acc81' id='98a1e7d0'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='98a1e7d0' const='yes' id='2425ac00'/>
    <pointer-type-def type-id='2425ac00' size-in-bits='64' id='114e061e'/>
    <qualified-type-def type-id='cd48445f' const='yes' id='c42b08e0'/>
    <pointer-type-def type-id='c42b08e0' size-in-bits='64' id='99bed5fe'/>
    <qualified-type-def type-id='54c35145' const='yes' id='62be7f69'/>
    <pointer-type-def type-id='62be7f69' size-in-bits='64' id='b4e25679'/>
    <qualified-type-def type-id='f33cd739' const='yes' id='f1438b64'/>
    <pointer-type-def type-id='f1438b64' size-in-bits='64' id='1b544bca'/>
    <pointer-type-def type-id='e71f2687' size-in-bits='64' id='d350f03f'/>
    <pointer-type-def type-id='c6dad560' size-in-bits='64' id='ab2a1c46'/>
    <pointer-type-def type-id='c6ecfcbe' size-in-bits='64' id='4decbfb4'/>
    <pointer-type-def type-id='4ddb46ba' size-in-bits='64' id='d3eb83c8'/>
    <pointer-type-def type-id='521c84a3' size-in-bits='64' id='4e0ef3c0'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <class-decl name='field' is-struct='yes' visibility='default' is-declaration-only='yes' id='cd48445f'/>
    <class-decl name='fields' is-struct='yes' visibility='default' is-declaration-only='yes' id='54c35145'/>
    <class-decl name='span' is-struct='yes' visibility='default' is-declaration-only='yes' id='f33cd739'/>
    <class-decl name='cursor' is-struct='yes' visibility='default' is-declaration-only='yes' id='e71f2687'/>
    <class-decl name='token' is-struct='yes' visibility='default' is-declaration-only='yes' id='4ddb46ba'/>
    <function-decl name='cri_next_token' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='d350f03f'/>
      <parameter type-id='d3eb83c8'/>
      <return type-id='a84c031d'/>
    </function-decl>
    <class-decl name='phrase' is-struct='yes' visibility='default' is-declaration-only='yes' id='c6dad560'/>
    <class-decl name='reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='c6ecfcbe'/>
    <function-decl name='cri_read_phrase' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='99bed5fe'/>
      <parameter type-id='ab2a1c46'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_match_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='26a90f95'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <class-decl name='choice' is-struct='yes' visibility='default' is-declaration-only='yes' id='a61d0dce'/>
    <class-decl name='writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='521c84a3'/>
    <function-decl name='strrchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='26a90f95'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='queries.c' language='LANG_C11'>
    <typedef-decl name='cr_phase' type-id='3ff5601b' id='2c8931ed'/>
    <typedef-decl name='cr_rules' type-id='48e9db18' id='5710fae9'/>
    <qualified-type-def type-id='5710fae9' const='yes' id='3958ebd9'/>
    <pointer-type-def type-id='3958ebd9' size-in-bits='64' id='39fb6f89'/>
    <pointer-type-def type-id='85b3e6d4' size-in-bits='64' id='9cdeddf7'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db18'/>
    <function-decl name='cr_state_phase' mangled-name='cr_state_phase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_phase@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='2c8931ed'/>
    </function-decl>
    <function-decl name='cr_state_turn' mangled-name='cr_state_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_turn@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_dealer' mangled-name='cr_state_dealer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_dealer@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_round' mangled-name='cr_state_round' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_round@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cr_state_winners' mangled-name='cr_state_winners' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_winners@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cr_state_viewer' mangled-name='cr_state_viewer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_viewer@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_out' mangled-name='cr_state_out' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_out@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_hand_size' mangled-name='cr_state_hand_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_hand_size@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_draw_size' mangled-name='cr_state_draw_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_draw_size@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_hand' mangled-name='cr_state_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_hand@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rules.c' language='LANG_C11'>
    <class-decl name='cr_move_info' size-in-bits='192' is-struct='yes' visibility='default' id='36c61af9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='color' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='place' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_option' size-in-bits='512' is-struct='yes' visibility='default' id='c66521c4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='type' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_items' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='choices' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='separator' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='default_value' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='help' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cr_game' type-id='3ff5601b' id='dfba23ec'/>
    <typedef-decl name='cr_move_info' type-id='36c61af9' id='0aa7bfd8'/>
    <typedef-decl name='cr_option' type-id='c66521c4' id='d346edeb'/>
    <pointer-type-def type-id='0aa7bfd8' size-in-bits='64' id='78e77c91'/>
    <pointer-type-def type-id='d346edeb' size-in-bits='64' id='54ecca02'/>
    <pointer-type-def type-id='5710fae9' size-in-bits='64' id='b400bde6'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db19'/>
    <function-decl name='cr_option_count' mangled-name='cr_option_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_option_count@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_option_describe' mangled-name='cr_option_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_option_describe@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='95e97e5e' name='index'/>
      <parameter type-id='54ecca02' name='option'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_free' mangled-name='cr_rules_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_free@@CARDRULES_1.0'>
      <parameter type-id='b400bde6' name='rules'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_rules_move_count' mangled-name='cr_rules_move_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_move_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_rules_deck' mangled-name='cr_rules_deck' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_deck@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_describe' mangled-name='cr_move_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='78e77c91' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='shuffle.c' language='LANG_C11'>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
  </abi-instr>
  <abi-instr address-size='64' path='state.c' language='LANG_C11'>
    <qualified-type-def type-id='b91dde5f' const='yes' id='0f10cbaf'/>
    <pointer-type-def type-id='0f10cbaf' size-in-bits='64' id='3c70625f'/>
    <pointer-type-def type-id='b207776c' size-in-bits='64' id='87c0c332'/>
    <pointer-type-def type-id='dd3651ee' size-in-bits='64' id='48ab24f4'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1a'/>
    <class-decl name='match' is-struct='yes' visibility='default' is-declaration-only='yes' id='dd3651ee'/>
    <function-decl name='cri_seat_everyone' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='48ab24f4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_state_size' mangled-name='cr_state_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_size@@CARDRULES_1.0'>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cr_state_init' mangled-name='cr_state_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_init@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_new' mangled-name='cr_state_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='87c0c332' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_clone' mangled-name='cr_state_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_clone@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='87c0c332' name='clone'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_free' mangled-name='cr_state_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_free@@CARDRULES_1.0'>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='memcmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='status.c' language='LANG_C11'>
    <function-decl name='cr_status_name' mangled-name='cr_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_status_name@@CARDRULES_1.0'>
      <parameter type-id='df15d168' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_version' mangled-name='cr_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_version@@CARDRULES_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_phase_name' mangled-name='cr_phase_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_phase_name@@CARDRULES_1.0'>
      <parameter type-id='2c8931ed' name='phase'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='card_text.c' language='LANG_C11'>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1b'/>
    <function-decl name='cri_tally' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='421adbd2'/>
      <parameter type-id='7292109c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_cards_parse' mangled-name='cr_cards_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_cards_parse@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_card_format' mangled-name='cr_card_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_card_format@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <parameter type-id='95e97e5e' name='style'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_give_text' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='78c01427'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='envelope.c' language='LANG_C11'>
    <function-decl name='cri_check_encoding' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_put_hex' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='strspn' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fields.c' language='LANG_C11'>
    <class-decl name='__va_list_tag' size-in-bits='192' is-struct='yes' visibility='default' id='d5027220'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gp_offset' type-id='f0981eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='fp_offset' type-id='f0981eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='overflow_arg_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reg_save_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <pointer-type-def type-id='d5027220' size-in-bits='64' id='b7f2d5e6'/>
    <pointer-type-def type-id='a61d0dce' size-in-bits='64' id='4e977134'/>
    <function-decl name='cri_fail_with' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='df15d168'/>
      <parameter type-id='1b544bca'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b7f2d5e6'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_next_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='4e977134'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_respell' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_typing_distance' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a61d0dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='layout_text.c' language='LANG_C11'>
    <pointer-type-def type-id='275f6636' size-in-bits='64' id='172dbe14'/>
    <function-decl name='cri_unnamed_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='421adbd2'/>
      <parameter type-id='4e7fde68'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_shuffle_unnamed' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2256cabd'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_read_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='d350f03f'/>
      <parameter type-id='172dbe14'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7292109c'/>
      <parameter type-id='9cdeddf7'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='move_text.c' language='LANG_C11'>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1c'/>
    <function-decl name='cr_move_parse' mangled-name='cr_move_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_parse@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='41cc6342' name='move'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_format' mangled-name='cr_move_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='95e97e5e' name='style'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='narrate.c' language='LANG_C11'>
    <qualified-type-def type-id='e8b61332' const='yes' id='be18b0c2'/>
    <pointer-type-def type-id='be18b0c2' size-in-bits='64' id='28de7d38'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1d'/>
    <function-decl name='cr_event_format' mangled-name='cr_event_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_event_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='28de7d38' name='event'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <pointer-type-def type-id='149c6638' size-in-bits='64' id='8a121f49'/>
    <function-decl name='cri_has_hands' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b4e25679'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_layout' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='4aafb922'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7292109c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_seats' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_seat_set' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='8a121f49'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reader.c' language='LANG_C11'>
    <function-decl name='cri_next_character' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='d350f03f'/>
      <return type-id='a84c031d'/>
    </function-decl>
    <function-decl name='vsnprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b7f2d5e6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='memchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='record.c' language='LANG_C11'>
    <enum-decl name='scope' id='69bfaa84'>
      <underlying-type type-id='9cac1fee'/>
    </enum-decl>
    <pointer-type-def type-id='5a212e2d' size-in-bits='64' id='2737aced'/>
    <function-decl name='cri_find_fields' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='d350f03f'/>
      <parameter type-id='69bfaa84'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_open' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='114e061e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cr_state_parse' mangled-name='cr_state_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='87c0c332' name='state'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_record_parse' mangled-name='cr_record_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_record_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='start'/>
      <parameter type-id='f5391432' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_read_rules' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='d350f03f'/>
      <parameter type-id='69bfaa84'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_position' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='3c70625f'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_read_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f33cd739'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='41cc6342'/>
      <return type-id='c894953d'/>
    </function-decl>
    <class-decl name='envelope' is-struct='yes' visibility='default' is-declaration-only='yes' id='5a212e2d'/>
    <function-decl name='cri_open_envelope' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4decbfb4'/>
      <parameter type-id='2737aced'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rule_text.c' language='LANG_C11'>
    <pointer-type-def type-id='c6b5b625' size-in-bits='64' id='df0d999d'/>
    <pointer-type-def type-id='b400bde6' size-in-bits='64' id='292ac824'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1e'/>
    <function-decl name='cri_reset_option' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='df0d999d'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_read_option' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='df0d999d'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_write_option' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='df0d999d'/>
      <parameter type-id='0a70c053'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_rules_parse' mangled-name='cr_rules_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='292ac824' name='rules'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_format' mangled-name='cr_rules_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_option' mangled-name='cr_rules_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_option@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='save.c' language='LANG_C11'>
    <function-decl name='cr_state_format' mangled-name='cr_state_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_format@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_write_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_crc32' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cri_write_number' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9da381c4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_seat_set' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='values.c' language='LANG_C11'>
    <function-decl name='snprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='words.c' language='LANG_C11'>
    <function-decl name='strstr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='26a90f95'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='writer.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='cards.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='912de8cd' id='d4c1c93b'>
      <subrange length='59' type-id='f0981eeb' id='38029433'/>
    </array-type-def>
    <qualified-type-def type-id='4e331024' const='yes' id='912de8cd'/>
    <function-decl name='cr_uno_card_color' mangled-name='cr_uno_card_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_card_color@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_card_rank' mangled-name='cr_uno_card_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_card_rank@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_points' mangled-name='cr_uno_points' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_points@@CARDRULES_1.0'>
      <parameter type-id='4a995dca' name='cards'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='4aafb922' name='points'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='face' is-struct='yes' visibility='default' is-declaration-only='yes' id='4e331024'/>
    <var-decl name='cri_uno_faces' type-id='d4c1c93b' visibility='default'/>
  </abi-instr>
  <abi-instr address-size='64' path='custom.c' language='LANG_C11'>
    <qualified-type-def type-id='c6d83927' const='yes' id='1dedd9f0'/>
    <pointer-type-def type-id='1dedd9f0' size-in-bits='64' id='f76df22e'/>
    <function-decl name='cri_uno_show_hand' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f76df22e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_swap_hands' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_rotate_hands' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_shuffle_hands' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='deal.c' language='LANG_C11'>
    <function-decl name='cri_uno_list_deck' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='ae3e8ca6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_uno_put_under_pile' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <class-decl name='fields' is-struct='yes' visibility='default' is-declaration-only='yes' id='54c35146'/>
    <class-decl name='writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='521c84a4'/>
    <function-decl name='cr_uno_score' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <var-decl name='cri_uno_game' type-id='275f6636' visibility='default'/>
    <function-decl name='cri_uno_settle_rules' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_uno_count_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_uno_get_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_set_cards' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='4e7fde68'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_legal_moves' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='41cc6342'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cri_uno_check_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a86572b3'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_uno_interrupters' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='4aafb922'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cri_uno_timeout_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cri_uno_leave' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_copy_known' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_knows_own_moves' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_uno_fill_secrets' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b207776c'/>
      <parameter type-id='8b69135d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_describe_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='78e77c91'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_read_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9cdeddf7'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_uno_write_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='85b3e6d4'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_read_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='0a70c053'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='41cc6342'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cri_uno_write_move' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='a86572b3'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_read_keys' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='cri_uno_write_keys' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='0a70c053'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='hands.c' language='LANG_C11'>
    <qualified-type-def type-id='10133d08' const='yes' id='14897b3d'/>
    <pointer-type-def type-id='14897b3d' size-in-bits='64' id='6b6cc535'/>
    <function-decl name='cri_uno_list_hand' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6b6cc535'/>
      <parameter type-id='ba1f7b65'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='keys.c' language='LANG_C11'>
    <function-decl name='cri_write_card' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='172dbe14'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_write_choice' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='4e0ef3c0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_check_position' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='2d5f8662'/>
      <parameter type-id='f76df22e'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='leave.c' language='LANG_C11'>
    <function-decl name='cri_uno_answer_dare' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_clear_round' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='names.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='c6b5b625' id='6b8deadf'>
      <subrange length='19' type-id='f0981eeb' id='448ee30f'/>
    </array-type-def>
    <var-decl name='cri_uno_options' type-id='6b8deadf' visibility='default'/>
  </abi-instr>
  <abi-instr address-size='64' path='piles.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C11'>
    <function-decl name='cri_uno_deal' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_run_steps' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cri_uno_end_round' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='16b9df9f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='596e6aea'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <function-decl name='cri_uno_leaders_at_target' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f76df22e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='1f526493'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='queries.c' language='LANG_C11'>
    <function-decl name='cr_uno_direction' mangled-name='cr_uno_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_direction@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_top' mangled-name='cr_uno_top' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_top@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_discards' mangled-name='cr_uno_discards' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_discards@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_color' mangled-name='cr_uno_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_color@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_prior_color' mangled-name='cr_uno_prior_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_prior_color@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_pending' mangled-name='cr_uno_pending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_pending@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_player' mangled-name='cr_uno_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_player@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_drawn' mangled-name='cr_uno_drawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_drawn@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_exposed' mangled-name='cr_uno_exposed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_exposed@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='score.c' language='LANG_C11'>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db1f'/>
    <function-decl name='cri_uno_hand_points' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6b6cc535'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_score_round' mangled-name='cr_uno_score_round' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_score_round@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='went_out'/>
      <parameter type-id='1f526493' name='hand_points'/>
      <parameter type-id='4aafb922' name='scores'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='90421557' name='winners'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='secrets.c' language='LANG_C11'>
  </abi-instr>
  <abi-instr address-size='64' path='view.c' language='LANG_C11'>
    <qualified-type-def type-id='14a90457' const='yes' id='8ddf48d2'/>
    <pointer-type-def type-id='8ddf48d2' size-in-bits='64' id='4e7fde68'/>
    <qualified-type-def type-id='18e298b5' const='yes' id='969ee00c'/>
    <pointer-type-def type-id='969ee00c' size-in-bits='64' id='421adbd2'/>
    <pointer-type-def type-id='18e298b5' size-in-bits='64' id='ba1f7b65'/>
    <class-decl name='pile' is-struct='yes' visibility='default' is-declaration-only='yes' id='18e298b5'/>
    <class-decl name='layout' is-struct='yes' visibility='default' is-declaration-only='yes' id='14a90457'/>
    <function-decl name='cr_view_sample' mangled-name='cr_view_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_view_sample@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
