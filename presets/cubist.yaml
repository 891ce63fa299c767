format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      htWwPyQGvD55KUM/Qog4P7ixpD7auj8/l80MP7CIQr3FSOM+kQiZP9QwV0BvQZQ/TEMRP1pkmL5s
      GbM+eGxhvhpEcz+kkLU/buaqPypO0D+uEF8/qpEOP3iNZL4eDDQ/6koDQM5lcz+ABN0+02tdP4YV
      2T7XDic//9F1P5TYnT/WjT8/uDNZPwytxj7RtVA/CrqpPvTiTT9MMQA+IyeOPyNLWz8BABY/EJZl
      vq3yTD9+NSg/JvwaPz9SeT+IYNM+SmdnP1/FEz/rAlI/HXRNPyTCiD/xn2A/FOfzP7FMTT9FaGE/
      vOLkvpCM3z6Lz2k/Mj3uPnSZVj+CuSg/6FgSP5G4rD83+E8/vJZlPxGK2j9mJIo+FlySP6QjET84
      1/c+L9uAPwxKyD7BLiQ/2xFFPxgxMD/pdWg/z7sLP2AQbT+EFmk/13gQP5JAWj/jtSO/gPM2QPHY
      gT8s+g4/JI+gPmCGcj6DRBRAqggPQFr1Uz98hNY+oXRlP10SJD+tQSK/DPsqPpHeYD8QD1U+Ghdj
      P3bn7z9QE14+CLcLP57Ciz+mQ2o//QhmPzYd4T5Ux1U+XLplPjre8z5W/Fc/DdNuP6AWgz8yI1s/
      yBcSP/64hD9IsLE+wOWEPJbadT/EkCo/PHJpP4jOdj9sUhU+LCtWvirlFz//jwc/PwaMP+5ELT+C
      U2k/DGmrP8nPkD/y0P0+HP8rPz7B5z6Ywpw9juCbPzTJjj692qM/KOtlPm4HTz9xOhY/iNoYP7JT
      pj7mBV0/q/0GP8gj8T3V97A/G9mpv9YiCT8PnX0/9XZ1Pwywhj+l0Po+dzxsP/SXqT6SIsw/ylJA
      P213kj/oUvs9feEhP9o2bD9nDIE/MJhzv1UiUD8AWDY/HlzxPt/yJz8l2GU/HFuzP9HGyz/DEdg/
      NtqbP1ShLD+D6FE/JMgVPljpVz9bw54/SC9lP0QnGD8cbCU+NfhDP+xWXD+p9hRAnnfqP9BTRz/4
      ou4+ojTgPvGXlj+yykI/0tmJP6wz4z68pSY/BAu1PtmOJD8Q1+s+7FMmP+3XTz8S4GA/dorYPhKI
      JD/ZPQk/thUnP2MDHz/mYTM/QswHP6mrgD/0Z3w/Mj3vPvJBGj+BdBs/mtDiPv42Kz9U6bo+Krmm
      PruzCz8M5DM+cQ82P+7v/T7eV0A/yo/rPn5BAz/w48c+xtDqPhkSAD/Qgvo+qkUFPzz3QD/vcQU/
      s/sTPxQnKT5owz8+SHCwPudMcT8XzVo/jgICPwnrXT9AX/c+bMRHP/jWAz8jHwU/apRMPwBrJD97
      FJM/Wp1wPwYZyD4Etmg+BAMKPz7pBD/XWA4/+si4PguoeD/Ndgk/jI4HP1Z4yz5QjhI/zYImP2hB
      xT68oTI/nmH1Po4WoD4Cwfs+QhqZPvT91D4Gzs4+TGb6Png3Dj8ckiA/Yw1GP0zYBj+2zIU+aAjV
      PopDLD/iVU8/cAcEPyxCIj8WCeM+EYgKP36g9j7DSAE/6iuqPpRACD9cGjg/eomtPpDDID99r1o/
      JpYDPxOtVD9GTNM+WPQzP9AKOD8OrAs/DFrsPmzHHD9OxBs/mL60PrgMBT9oSBQ/eRYLP6w9ID/8
      C9A+IoXOPtpj4j5O/iM/AJBJOx5okz4dkg4/fY8cP8eTXD/4ixo/OhcXP36yNz++uvo+NnqkPswL
      zT7H+A0/HHihPvTrET8IExc/wIjLPmTBLD+Ahy8/TDpcPzPcGz+8KyQ/IKgpP+sYOT9yQ2E/KvZu
      P3GmRD8gvQ4/ZS1FP+gcST8opiY/upAuP7YZWT80YVw/LgCVPwGmiD/a9kQ/BPFqP/OXRD/3pFc/
      bViNP7XOMD8s00w/0f0PP55GJT+gsmY/FWsXPyRwCD/MqV8/MqQRP4qsXD+VNi0/zitGPxqmXz/3
      qyk/PA1tPy6SXz+zJ1Q/FFqFP0juPz+Aj00/AM9AP3iZIj/CDf8+VRMBPzRCJT9OMFE/PppkP7fh
      Zj87FGw/lNdIP9v+SD/GJ14/mJMhP65iGD88B1o/HDI6Pxis+T7bTI4/5os2P0oDQD9wmTE/l8Bt
      P4aoez/ufjo/k9JwPy+mYD/TbSQ/9uGHP66BQj+/JII/TptMP+0OkT+KyBQ/rwVOP+jzGT/Smkc/
      /xsVPwjdKz9H+V0/jsEVPxDzIT+TP0A/xF6dP9RzMj8qsEs/a2JwP747XD+qzyI/gEFgP6R6Wz9F
      gGs/r2w8PwSJMT9QqHM/Tl5ZP/RGLz+CBDE/bj1BP1qgDz+xQWw/kJ58P/lsiD9EF2U/pJhIPw3b
      HT+kKio/c91LP9a+ZT89sCg/xP8pP5ZMOD8Bz2Y/89luP2iBeD/m7SY/zJErP3VoNj8nlDc/ckdr
      P19JXz8Bt2Q/2TBfP/r6Wz+MlRI/ejNOP0oXTz/avCo/9QoiPz2DMD98gmI/tEUzP1alRj9fkik/
      rlcLPxokDD/jKYw/uHg0P3QFET94xHw/LNJxP+NaTz/kezs/axqNP1yrMD8guFE/aHQ4P3QmYj82
      OJg/LYs9P9i6Lz/q7Bs/3VVtP1ZVFj8sF2A/cA/+PkYAij/64BM/mtMgPyTfMj81hkI/nL4TP6mG
      Vz+GxlM/VKFxPwoTED/RSFw/9eYlP6YxcT+EsVU/QFYmP1xbDj9fkD0/9khVP2Y+TD9xnUE/zlNC
      P5bjJT8k9DY/BPs1Py+UMT9OAl4/o4khPxBoDj9sSWc/i0FwPxp1Oj9Oyhw/1po8P+XcTD9QgS4/
      szVgP54TPD8AMSk/ONpJP9/8Xj+qzTk/frhAPyYr9z5wDGs/jDKsPywGmD9Km2A/O6YXP5JiWj/+
      RkM/JWIkP+LnXz9c6vI+Kgg0P/AdYz9TBTc/josSP2QeQz/ugCI/fkliPzWdTT8v8Eg/0D83P/Sa
      lT+QYXk/99JNPwXbRj8BXEo/OYsZP8LddD8itCM/ufksP3GrNz/8OGo/CN0QP65BRD/cmj0/Bmg7
      P951AT97QD4/+po5P0InBT8AFg4/RL4qP/KiPD9IC5E/LdI6P+X2Sj87VS4/KmUPPxHddT+vTTk/
      bk91P+2TfT/s/UI/EAV4PwkYXz+a80E/BDCiPrTa3D5Ktg4/evfCPnSOGz9GKSE/9om3Px3ICT82
      e/M+iPS8PyqzCD+sNNI+aHrRPmQwuD56Ec4+6L8MP/Q0CEAlAz8/5zIOP9TCqT6gW1M+fMh4PvK4
      Zj/+5E8/uBoQPwMklz8w0Tg/kJWCPgi8JT5g2qg+mrk3PxoQgT/OJP8+/KBhP3SuYT4cNG8/cBc9
      PtL54T40nMU+ynktP1zeJD7apwI/KAiyPkhAyj3En/w+KEW+PoSRKT6+oZI/3Jx8PqsLWj8ivKQ+
      jje9PjjIdz7k320+kd8pPwzZsj5gKv4+PmnwPpRQSD8uf0Y/zyJXPzFmaT+TNkM/sMwNPzYKqD+P
      2V8/MQBnP2ThLz8auJM/58JmPxYa9z7FhC8/CDs1P14SWj+SetI+KOkuP8ScHD/Ey1I/hJjfPvNR
      QD+475A/8b9VP63bIT/vtJY/sZmDP2xcrD+oXDM/YFdsPxhMjT/+VU8/YCAqP2scST98jOM/oCeo
      Pw5bBj/ILuo+oy5mP2aPDz+YRzo/ALl8P5HlBD+vc14/ji0eP/JhPz8BCos/TPUgPyoaPz+1ia0/
      sNK/PsjiOT+/v7c/+qI0P4o/wT4EuZM/YHALP2IuNT8gYxc/exhwP77N+D4HcWw/eiLKPkVabj/r
      jIA/Kj8kP9pcKD88Mi4/GxtCP+K/zz7YYVE/eRJ8P9UCST8GIiQ/+9UAP0CLYT9668k+RLOgP4W+
      gj/m7rg/qy+jP7u7bD84qGM/DytbP5ADID+IdSQ/+HuGP8CMlj/hppI/A4qRPxilmj/NeC4/Qid8
      P31haz9Ycws/oJoxP2mXcj+u7Tc/9OeOP7hXkz9lrIQ/XfwaP0rp9T47KpU/stQ+P1OVTT9a9Jk/
      VH2JP/TYTj9H65g/bumFP8wuLT8CHp0/TpzAP9LypD8LfGE/7OGCP0I9XD+CXBk/mnFUP5rWrj9R
      IBg/gLJTP7OSIj/epWU/ARBgP+gWNz/hS5w//sEUP9KXFz+uz40/KceEP2YiKD8U6Xc/jkivPlyn
      vD5Y8O8+fsvUPpRMET9MXdY+SKY7PqRiFj5oDaM+QGHjPUrZgj6cU7M+QMWYPBJ9CD9Aa1O9QJOo
      PdCq1j0oqgU/9NsPP9AbUD3Qeao++oCtPmbpqj5YcUI++GhyPk60yT4AEAI9XKWVP/zgGD4AC8k9
      /NfNPsRhOz4vvqQ/aVObPxu5eD8QQoQ/wfWLP5WVPD8mnpM/6NkoP3VP0j9JvPM/NdjyP1m2iD8d
      sHI/9EvBPxEWnD84x2o/qRAIP2Nwfj+MS/U/1gmoP8jYez/NUto/QRSAP1hUkz8Dv28/iIWWP9zN
      pz+/was//bG6PxbByD7+Hqg/ILK9P1x7kr2AeiW+5wcPvv9pkD5IOeE9eTqgPTRUij3OMAK+V9e6
      PIu3FD6L3WI9opjivXqLIz471xq9gX2ePNLmpr5mzmS+PWcOPA+YvrzVjEG9zcYuvj+ilDsmjoi9
      LE1YvOgygj5Ehw+9f+MfvqTsGL4bACa9HHn1vNbvNr3wnvk4oXj3vVM7tz7TpSO9zBmhPaUojz20
      OnG9R7dSPjT+Fb7i01W9au8KPnKRDL1DFyy9edkrvlBzKb4ZGng8a/QOvhKi27tjjMm9jtVsPXTb
      RD6ws7E+7HqqPbHS8LvW1yu90aNvPU37Qb0nFR++U7FoPWNjH75WFaS84n9qvqbv2TybVKg+KgtY
      PtLRIb2Nqsm9/z7hPfD9ZruqMwu+JhUSvoX/AzwyL9W9YYnNvJ4QET+L1Ry9u7yKPQYB3b3fdvQ8
      cZ4MvRTZxzw4HQ4+XSgOvoka47xjhr6+n8OiOjBRgz0SiAW96AIHvj4fkz59Wqg9Yk2TvYGq5r3g
      RNa9O4LQvf71Mr1OT5K+NP7EvQkOIb14B8s8QhyGPqAyhz3btgE+x7WDvuq8hj75Gy6+rfwDvO9v
      pL3slfQ9NRgJvpYJub5hiZq+uKqbPuOm1b5OE1c+f3VEvcUssb5m6q+9p2vlvWhgPT4wr+w+IpDz
      PfkIGj45z+m9Xv4rvcRu4L0/FCo+HmwsvsxfUL5fNzg+d6gKPsjyhr3GYt49yda4vhSih75nehs+
      Y0MTvjBTi76hNdO9QQZCvdqhDD62gLi9hWY7vsIBhL57iPK6qzOuPc16Kj7YpWC+zoScvkw9KL7L
      h4K+vPtkvqDH9L2DewW9EK49vsTwur10NRe+4rkkPYXzi76XdDu+OeIjvi+pOL7Qe5u++v85vpEO
      qL2xgyy+dBeKviggobwr+2m+MWjuver6sb3Ange+yf1TPcipyT1fDAK+8DDKvbn6Bj7iIr694DWR
      vgSD07yyRMe8QpAdvrSaZL6+J+o9RuVZPIH2NT7JA+i8LSWWvdcqsT0mxS2+wRGKvfPGr76YWV09
      MP9BvquaND0bkDC+PN5FPm0JVb4XjZK+XbkvvcLq0b3QHUK9RPF0viwrib51mYm+AQlavYqaMT1y
      /tK9vjkUPY3HYD7lWLW9ULtkvHjLh76KYPS9MX1kvrqspb1mBQy+Zd4ePChdQ71jrMG9fuIAvp1p
      3ry2hw2+UwttPb/fa75mbSO+PwimOnAedr5aOqA9qZFUvkh9Ur7rp2S+i/AMvtXSub3/x648qiYj
      OxSUVLuGqHe+Af2NvnoEBr5tDk2+m1IZvspHDr7cajC+9528vWssxb1fwyO+UzhKvi9oJD7KlDu+
      tmWrvd2zubydl/+9fAoyPYISpr3neRy+qow/vvVb4rualDs+R3LMvbuwE77gUmY9SGVmvQssmzv0
      t7W+xC9Uvv3m1Low7hQ9+BO7vdZFgry8HAm+ExlkvpcTrT3sZCu+zTOMvl+TObyf/PS80Wa9PWj4
      3r1UBkG+ZdkmvsRPCz2xumm+JAcrPZmRqrsdcDm+X3xzvuxiCr5+Cbi60AsfvFqmW77WxQC+n6cu
      vT5YcL4SuJu90OubvfgfZ76wrgO+JdBuvm+Aar0qmiy+btYgvncOFb7izay9eychvR5fRr6QDzm+
      xzStvAPk8TwSzMa9VMS/vKP6Cb4b0em93LbDPIVxQ75lNf68qA00PRgeJ75u2+K8HCGBvosFGL7Y
      v969nC8vvTmvFr4jMsy9s8XavV7lmL7W0mm9KKduvZw+QL3vvWe9Jgk9vpIv4726wK69iPaSvd7c
      V77Ge4O9gzOEPUevOr5CUSK9j3QQvo83Jr7qWRG+xjz1vQ6erj3h1JS7QHzFvRSicb4LoQG+XQPl
      vPuBKDx/lDu6MAjVvRFx8L3NxJG+lfsXvlDGD72w6iq+RMP2Pbv8k75qgR2+cwBfvtghZjy+6h69
      0q/svK1q171tlsm9e6K/vbM4X774O0i9DdKwvKZY4r3wEUu9yXyIvoHfMr4ls4q+sjgqvOmik704
      XeS9u77ku3syJ70ZTgE+oknGPFGkMr6RxgQ9NbePPkDuJr67LoQ+WfoUvYDzXj4y9bw7bp7iPmWJ
      ZD3eK/A8IlNCvluD2L2YcFC8HzGtvjjoq7zJOqE9RVZrvWacFjz6LQW/qohtPre/n71K1lI9j9nN
      vbcplr4Ch5Q9xR8dvYYldT76twG+Gz3MPRFK9r0Z6nc9Ki4UPtC1dD6DnBc+afoGvdHyjD6ySsi8
      cRmTvb/L7T2xTrg94c/IPMispT45jYO+QmNXPrENSb2V1SY9vnIvPo3NxT7f8JC69BHdPfk6Hz77
      qNM9kkzJvf9pxTys1Z895u1BPVUusTxKTiY+yxEkPsTzPr6dT8M9IEXFvV9DGr1rf52+FQCSvnwk
      172D/gi9Ud7uPAkbrz5wc6i9kuaKPci8hb7SER6/O4LVveTuwj7aM9W+TyzovBMJYL4bTQc9jitF
      v3nLhL4rFbq+3SA4PoZqW74MsVA9HOxAvuLHcr7zKFY90EjpvomwPr0iXxi9zlQ+vmUCpr70GcI8
      0svQvpJHjr4GzLu+44cevq3Xmr5NXYC+x79evokzJL5g0ei+/ptjvZbKary9m4m+vgmIPpSRtL7t
      Mcm9RwuAvYI7Lr5uAAi/BCdBvZDLkL4mr1S+kgmwvqRUub7zCau+AthovvpnIz7suJa+rfKBvhb/
      LbzaxBW+HCgzvhP1hL6LA02+oQ9IvnyQeT1l/2k+NOOxvWcZXL4CveU9L60WvjwAn73jyH67T7pc
      PopUTr7sD+U+0Go/Purnl70l5MY9JKX1vGB8uz7l3Ui8pLvvPSUPPD6VcRQ/nEUMO8jKBT5Hh7Q+
      TVNnPnh45bx8RzS+J9WIvepQ47xUzPS9MB/nPRPwWj5GhRq/zNVWvapAbj79ZB++WinUvZmRp71e
      6+u9J5WmvWnwbr6szKM+bZ3RvkD3oz3d9am9ouuNvh6HDz6gE2U9kRb3PI5UuTzvksO8r1SUPY9t
      Eb2ZzKQ95xadvs/qOT7NCyS+/RzMPqqzcD0yJM0+oOnXvabdtTyLyTO+k0K9Po6zID5dcnK+6gr3
      vfzeFb16tpA+nBbgPbcCl773wTu+QviLPr9Ax7757Ne+EnZJvaj2Mr5DK5e+PV+CvLkyoD7maVy+
      94tlvnJCBD+4daI9eJrRvp4BAr5K6ji+9WYLPtY7ET8pLTU+0fbNvYiDND9GPfA8ZFuZPerqFb43
      myG/bIMiv0yZPLzgzFY8+FpEvokLCr+fucm+suajPkONVT21Neu+P/l5vk4+YL/t4WW+BitlPvVB
      dz0teVi9X7obv0CyMr5Ftbo+pmFiv8MwBL8VfLo917hVv6tepT6tlHq9X4/avkNLOr8EZKu+wmqC
      v1U/c76/XXu+cNsfPpggqr6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=
